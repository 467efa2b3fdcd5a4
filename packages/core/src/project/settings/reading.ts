// Every read needs these few settings, and a warm search cannot afford zod. So they are picked from the files by
// hand, and the schema is loaded only to say what is wrong with one.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { decodeText } from "@codealmanac/wiki-format/text";
import { readIfPresent } from "../files/if-present.js";
import { userConfigDir } from "../state-folders.js";

/** The settings that bear on reading. */
export interface ReadingSettings {
  /** As the project's config spells them. */
  include?: string[];
  /** The language of the pages, as the project's config spells it: a name or a code. */
  language?: string;
  /** The other repositories that the user's config adds to reads, as absolute paths. */
  also?: string[];
  /** A config cannot be read, or holds one of these keys wrongly. What is wrong is left out. */
  hasConfigFault?: boolean;
}

export const configFileIn = (dir: string) => join(dir, "config.json");

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** It never throws: a fault in a config must not keep anyone from reading, or from mending it. */
export function readingSettings(projectConfigDir: string): ReadingSettings {
  const project = keysOf(configFileIn(projectConfigDir));
  const user = keysOf(configFileIn(userConfigDir()));
  const [include, language, also] = [project?.get("include"), project?.get("language"), user?.get("also")];
  const settings: ReadingSettings = {
    ...(isTextList(include) && { include }),
    ...(isText(language) && { language }),
    ...(isTextList(also) && { also: also.map(fromUserConfig) }),
  };
  const isWronglySet = (key: keyof ReadingSettings, home: typeof project, other: typeof project) =>
    other?.has(key) || (home?.has(key) && settings[key] === undefined);
  const hasFault =
    !project ||
    !user ||
    isWronglySet("include", project, user) ||
    isWronglySet("language", project, user) ||
    isWronglySet("also", user, project);
  return hasFault ? { ...settings, hasConfigFault: true } : settings;
}

/** No shell expands a `~` in a config. A relative path starts at the config's folder. */
const fromUserConfig = (path: string) =>
  /^~(?:[\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(userConfigDir(), path);

/** Undefined when the file does not hold a JSON object. One that is missing or empty has no keys. */
function keysOf(file: string): Map<string, unknown> | undefined {
  try {
    const bytes = readIfPresent(file);
    const text = bytes ? decodeText(bytes)?.text : "";
    if (text === undefined) return undefined;
    const data: unknown = text.trim() ? JSON.parse(text) : {};
    return data && typeof data === "object" && !Array.isArray(data)
      ? new Map(Object.entries(data))
      : undefined;
  } catch {
    return undefined;
  }
}
