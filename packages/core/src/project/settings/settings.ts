import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError } from "../../model/errors.js";
import type { Project } from "../project.js";
import { type Layer, layersOf, parseLayer } from "./layers.js";
import type { SettingValues } from "./schema.js";

export interface Settings extends SettingValues {
  /** The layer that each value comes from. */
  origins: Record<string, Pick<Layer, "from" | "name">>;
  warnings: Warning[];
}

/** Flag, then variable, then the project's config.json, then the user's. */
export function loadSettings(
  project: Project,
  flags: SettingValues = {},
  { withoutProject = false } = {},
): Settings {
  const settings: Settings = { origins: {}, warnings: [] };
  const layers: Layer[] = [...layersOf(project), { from: "flag", name: "the options given", data: flags }];
  for (const layer of layers.filter(({ from }) => !(withoutProject && from === "project"))) {
    for (const [key, value] of Object.entries(parseLayer(layer, settings, settings.warnings))) {
      if (value === undefined) continue;
      Object.assign(settings, { [key]: value });
      settings.origins[key] = { from: layer.from, name: layer.name };
    }
  }
  return settings;
}

/** What is wrong with the settings, for a read, which goes on without what it cannot use. */
export function configFaults(project: Project): Warning[] {
  try {
    return loadSettings(project).warnings;
  } catch (error) {
    if (!(error instanceof AlmanacError)) throw error;
    return [{ code: "ignored-setting", message: error.message }];
  }
}
