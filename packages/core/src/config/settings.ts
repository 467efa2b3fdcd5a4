import { join } from "node:path";
import * as z from "zod";
import { AlmanacError, messageOf } from "../errors.js";
import { readIfPresent } from "../files/disk.js";
import { decodeText } from "../pages/text.js";
import { userConfigDir } from "../project/folders.js";
import type { Project } from "../project/project.js";
import type { Warning } from "../runs/run.js";
import { type SettingValues, settingsSchema, VARIABLES } from "./schema.js";

export interface Settings extends SettingValues {
  /** Who chose the harness. A cloned repository's word is not enough to load code. */
  harnessFrom?: Layer["from"];
  warnings: Warning[];
}

interface Layer {
  from: "user" | "project" | "variable" | "flag";
  /** What to call it in a message. */
  name: string;
  data: unknown;
}

/** Flag, then variable, then the project's config.json, then the user's. */
export function loadSettings(project: Project, flags: SettingValues = {}): Settings {
  const layers: Layer[] = [
    fileLayer("user", join(userConfigDir(), "config.json")),
    fileLayer("project", join(project.root, project.wikiDir, "config.json")),
    ...VARIABLES.flatMap(([name, key, parse]): Layer[] => {
      const text = process.env[name];
      return text ? [{ from: "variable", name, data: { [key]: parse(text) } }] : [];
    }),
    { from: "flag", name: "the options given", data: flags },
  ];
  const settings: Settings = { warnings: [] };
  for (const layer of layers) {
    const values = parseLayer(layer, settings.warnings);
    // An allowance adds to those of the other layers.
    values.allowSecrets &&= [...(settings.allowSecrets ?? []), ...values.allowSecrets];
    Object.assign(settings, Object.fromEntries(Object.entries(values).filter(([, v]) => v !== undefined)));
    if (values.harness) settings.harnessFrom = layer.from;
  }
  return settings;
}

function fileLayer(from: Layer["from"], name: string): Layer {
  try {
    const bytes = readIfPresent(name);
    const text = bytes ? decodeText(bytes)?.text : "";
    if (text === undefined) throw new Error("it is not text");
    return { from, name, data: text.trim() ? JSON.parse(text) : {} };
  } catch (cause) {
    throw new AlmanacError("bad-config", `${name} cannot be read as JSON: ${messageOf(cause)}`, {
      hint: "Correct the file. JSON allows no comments and no trailing commas.",
      cause,
    });
  }
}

function parseLayer({ from, name, data }: Layer, warnings: Warning[]): SettingValues {
  const parsed = settingsSchema.safeParse(data);
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw new AlmanacError(from === "flag" ? "usage" : "bad-config", `in ${name}, ${problems.join("; ")}`, {
      hint: "Correct the value, or remove it to get the default.",
    });
  }
  const ignore = (key: string, why: string) =>
    warnings.push({ code: "ignored-setting", message: `"${key}" in ${name} is ignored: ${why}` });
  for (const key of Object.keys(z.looseObject({}).parse(data))) {
    if (!Object.hasOwn(settingsSchema.shape, key)) ignore(key, "there is no such setting");
  }
  if (from !== "project" || !parsed.data.harnesses) return parsed.data;
  ignore("harnesses", "harness options can name a command to start, so only your own config may hold them");
  return { ...parsed.data, harnesses: undefined };
}
