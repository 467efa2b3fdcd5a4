import { isFields } from "@codealmanac/wiki-format";
import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { harnessNames } from "../../pipeline/harness/choose.js";
import type { Ports } from "../../ports/ports.js";
import { locateProject } from "../../project/project.js";
import { suggestKey } from "../../project/settings/layers.js";
import { DEFAULTS, settingsSchema } from "../../project/settings/schema.js";
import { loadSettings } from "../../project/settings/settings.js";

export interface Setting {
  key: string;
  /** Null when it is not set and has no default. */
  value: unknown;
  source: "default" | "user" | "project" | "variable";
  /** The file or the variable. */
  origin?: string;
}

export interface ConfigRequest {
  cwd: string;
  /** The user's own config, and not the project's. */
  global?: boolean;
}

const KEYS = Object.keys(settingsSchema.shape).filter(
  (key) => !["$schema", "version", "harnesses"].includes(key),
);

/** An option may be nested, as in `harnesses.gemini.env.NAME`, unless the harness is named by a path, with dots of its own. */
export function pathOfKey(key: string): string[] {
  const form = /[\\/]/.test(key) ? /^harnesses\.(.+)\.([^.]+)$/ : /^harnesses\.([^.]+)\.(.+)$/;
  const [, name, option] = form.exec(key) ?? [];
  if (name && option && !key.includes("__proto__")) return ["harnesses", name, ...option.split(".")];
  if (KEYS.includes(key)) return [key];
  const hint = /^harnesses\b/.test(key)
    ? "a harness's option is written harnesses.NAME.OPTION"
    : suggestKey(key);
  throw new AlmanacError("usage", `there is no setting "${key}"; ${hint}`);
}

const flattened = (key: string, value: unknown): [string, unknown][] =>
  isFields(value)
    ? Object.entries(value).flatMap(([name, each]) => flattened(`${key}.${name}`, each))
    : [[key, value]];

/** Every setting as a run would get it. With `global`, as it is apart from this project. */
export async function listSettings(ports: Ports, { cwd, global }: ConfigRequest): Promise<Setting[]> {
  const project = await locateProject(ports, cwd);
  const { origins, warnings, ...values } = loadSettings(project, {}, { withoutProject: global });
  for (const warning of warnings) ports.onWarning?.(warning);
  const given = new Map<string, unknown>(
    Object.entries({ ...DEFAULTS, harness: harnessNames(ports)[0], ...values }),
  );
  const setting = (key: string, value: unknown, top = key): Setting => {
    const { from, name } = origins[top] ?? {};
    return {
      key,
      value: value ?? null,
      source: from === undefined || from === "flag" ? "default" : from,
      origin: name,
    };
  };
  const options = flattened("harnesses", values.harnesses ?? {}).map(([key, value]) =>
    setting(key, value, "harnesses"),
  );
  return [...KEYS.map((key) => setting(key, given.get(key))), ...options];
}

export async function getSetting(ports: Ports, request: ConfigRequest & { key: string }): Promise<Setting> {
  const key = pathOfKey(request.key).join(".");
  return (
    (await listSettings(ports, request)).find((each) => each.key === key) ?? {
      key,
      value: null,
      source: "default",
    }
  );
}

export const configSchema = async (): Promise<object> =>
  z.toJSONSchema(settingsSchema.strict().meta({ title: "codealmanac's config.json" }), { target: "draft-7" });
