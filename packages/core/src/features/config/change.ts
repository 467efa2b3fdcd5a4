import { realpathSync, statSync } from "node:fs";
import { isFields } from "@codealmanac/wiki-format";
import { AlmanacError } from "../../model/errors.js";
import { harnessNames } from "../../pipeline/harness/choose.js";
import { describeIssues } from "../../pipeline/harness/contract.js";
import type { Ports } from "../../ports/ports.js";
import { writeAtomically } from "../../project/files/disk.js";
import { ifPresent, readIfPresent } from "../../project/files/if-present.js";
import { locateOwnGitProject, locateWritableGitProject } from "../../project/git-project.js";
import { locateNamedOrOwnProject } from "../../project/project.js";
import { configPath, readConfig } from "../../project/settings/layers.js";
import { PROJECT_ONLY_KEYS, settingsSchema, USER_ONLY_KEYS } from "../../project/settings/schema.js";
import { withEndingsOf } from "../../write/merge.js";
import { withLock } from "../../write/with-lock.js";
import { withOwnership, writeEdits } from "../../write/write.js";
import { type ConfigRequest, pathOfKey } from "./inspect.js";

export interface SetConfigRequest extends ConfigRequest {
  key: string;
  /** Text is read as JSON where that fits the setting. Undefined removes the key. */
  value: unknown;
}

/** Writes one key, whatever is wrong with the others, so that it can mend a bad file. */
export async function setSetting(ports: Ports, { cwd, global, key, value: given }: SetConfigRequest) {
  const { repository } = ports;
  const named = configPath(await locateNamedOrOwnProject(ports, cwd), global ? "user" : "project");
  // A mistyped key can be removed, though it could not be set.
  const path = given === undefined && Object.hasOwn(readConfig(named).data, key) ? [key] : pathOfKey(key);
  const value = given === undefined ? undefined : fitted(path, given);
  if (global && value !== undefined && PROJECT_ONLY_KEYS.includes(key)) {
    throw new AlmanacError("usage", `${key} describes one wiki, so only a project's config may hold it`, {
      hint: "Leave out --global.",
    });
  }
  if (global) {
    // It is often a link into a repository of dotfiles, and may hold keys.
    const file = ifPresent(() => realpathSync.native(named)) ?? named;
    writeAtomically(file, changed(file, path, value), ifPresent(() => statSync(file).mode) ?? 0o600);
    return { key, value: value ?? null, file };
  }
  if (
    value !== undefined &&
    (USER_ONLY_KEYS.has(path[0] ?? key) ||
      (key === "harness" && !harnessNames(ports).includes(String(value))))
  ) {
    throw new AlmanacError(
      "usage",
      `a project's config may not hold this value of ${key}: it could ${key === "also" ? "reach outside the repository" : "have code run"}`,
      {
        hint: "Add --global to put it in your own config.",
      },
    );
  }
  const found = await locateWritableGitProject(ports, cwd);
  // A named folder has the settings of the wiki around it.
  const project = found.dialect ? await locateOwnGitProject(ports, found.root) : found;
  if (!project.hasWiki || project.root !== found.root) {
    const why = found.dialect ? `${found.wikiDir}/ holds no settings, and ` : "";
    throw new AlmanacError("wiki-not-found", `${why}there is no wiki in ${found.root}`, {
      hint: "Run `codealmanac init` first, or add --global.",
    });
  }
  const file = configPath(project, "project");
  await withLock(ports, project.tree, { purpose: "config" }, async () => {
    const edit = {
      path: `${project.wikiDir}/config.json`,
      before: readIfPresent(file),
      after: changed(file, path, value),
    };
    await writeEdits(repository, project, await withOwnership(repository, project, [edit]));
  });
  return { key, value: value ?? null, file };
}

function fitted(path: string[], given: unknown): unknown {
  const results = [...asJson(given), given].map((value) => ({
    value,
    ...settingsSchema.safeParse(withValue({}, path, value)),
  }));
  const { value, error } = results.find(({ success }) => success) ?? results[0] ?? {};
  if (!error) return value;
  throw new AlmanacError("usage", `that value does not fit ${describeIssues(error)}`, {
    hint: "Nothing was changed.",
  });
}

function asJson(given: unknown): unknown[] {
  try {
    return typeof given === "string" ? [JSON.parse(given)] : [];
  } catch {
    return [];
  }
}

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = isFields(data) ? data : {};
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}

/** With its other keys, their order, and its indentation and line endings as they were. */
function changed(file: string, path: string[], value: unknown): Buffer {
  const { text, data } = readConfig(file);
  const bytes = Buffer.from(
    `${JSON.stringify(withValue(data, path, value), null, /^[ \t]+/m.exec(text)?.[0] ?? 2)}\n`,
  );
  return withEndingsOf(Buffer.from(text), bytes) ?? bytes;
}
