import { join } from "node:path";
import { decodeText } from "@codealmanac/wiki-format/text";
import * as z from "zod";
import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError, messageOf } from "../../model/errors.js";
import { nearNames } from "../../model/spelling.js";
import { readIfPresent } from "../files/if-present.js";
import { configDirOf, type Project } from "../project.js";
import { userConfigDir } from "../state-folders.js";
import { configFileIn } from "./reading.js";
import {
  DEFAULTS,
  PROJECT_ONLY_KEYS,
  type SettingValues,
  settingsSchema,
  USER_ONLY_KEYS,
  VARIABLES,
} from "./schema.js";

export interface Layer {
  from: "user" | "project" | "variable" | "flag";
  /** What to call it in a message. */
  name: string;
  data: Record<string, unknown>;
}

export const configPath = (project: Project, from: "user" | "project") =>
  configFileIn(from === "user" ? userConfigDir() : join(project.root, configDirOf(project)));

/** The weakest first. */
export function layersOf(project: Project): Layer[] {
  const files = (["user", "project"] as const).map((from): Layer => {
    const name = configPath(project, from);
    return { from, name, data: readConfig(name).data };
  });
  const variables = VARIABLES.flatMap(([name, key, parse]): Layer[] => {
    const text = process.env[name];
    return text ? [{ from: "variable", name, data: { [key]: parse(text) } }] : [];
  });
  return [...files, ...variables];
}

export function readConfig(path: string): { text: string; data: Record<string, unknown> } {
  try {
    const bytes = readIfPresent(path);
    const text = bytes ? decodeText(bytes)?.text : "";
    if (text === undefined) throw new Error("it is not text");
    const { data } = z.looseObject({}).safeParse(text.trim() ? JSON.parse(text) : {});
    if (!data) throw new Error("it does not hold an object");
    return { text, data };
  } catch (cause) {
    throw new AlmanacError("bad-config", `${path} cannot be read as JSON: ${messageOf(cause)}`, {
      hint: "Correct the file. JSON allows no comments and no trailing commas.",
      cause,
    });
  }
}

export function suggestKey(typed: string): string {
  const [near] = nearNames(typed, Object.keys(settingsSchema.shape));
  return near ? `did you mean "${near}"?` : "`codealmanac config list` shows them all";
}

/** `sofar` holds what the weaker layers have set. */
export function parseLayer(
  { from, name, data }: Layer,
  sofar: SettingValues,
  warnings: Warning[],
): SettingValues {
  const ignore = (key: string, why: string) =>
    warnings.push({ code: "ignored-setting", message: `"${key}" in ${name} is ignored: ${why}` });
  for (const key of Object.keys(data)) {
    if (!Object.hasOwn(settingsSchema.shape, key))
      ignore(key, `there is no such setting; ${suggestKey(key)}`);
  }
  const allowed = { ...data };
  for (const [key, why] of from === "project" ? USER_ONLY_KEYS : []) {
    if (Object.hasOwn(data, key)) ignore(key, `${why}, so only your own config may hold them`);
    delete allowed[key];
  }
  for (const key of from === "user" ? PROJECT_ONLY_KEYS : []) {
    if (Object.hasOwn(data, key))
      ignore(key, "it describes one wiki, so only a project's config may hold it");
    delete allowed[key];
  }
  const { data: values, error } = settingsSchema.safeParse(allowed);
  if (error) {
    const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new AlmanacError(from === "flag" ? "usage" : "bad-config", `in ${name}, ${problems.join("; ")}`, {
      hint: "Correct the value, or remove it to get the default.",
    });
  }
  // A cloned repository may not raise what the user spends.
  if (from === "project" && (values.dailyBudget ?? 0) > (sofar.dailyBudget ?? DEFAULTS.dailyBudget)) {
    ignore("dailyBudget", "a project may only lower it; raise it in your own config");
    values.dailyBudget = undefined;
  }
  // An allowance adds to those of the other layers.
  values.allowSecrets &&= [...(sofar.allowSecrets ?? []), ...values.allowSecrets];
  return values;
}
