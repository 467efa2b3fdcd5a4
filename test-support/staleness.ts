import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { createCore } from "@codealmanac/core";
import { createGitRepository } from "@codealmanac/git-repository";
import { createSqliteIndex } from "@codealmanac/sqlite-index";
import { vi } from "vitest";
import { marksOf } from "../packages/core/src/features/stale/marks.js";
import { openWiki } from "../packages/core/src/read/open.js";
import { createFolder } from "./repo.js";

/** The real adapters, less an optional method if asked. `wrap` is given each checkout that is opened. */
function portsOf({ hasMemory = true, hasOpen = true, wrap = (checkout) => checkout } = {}) {
  const [repository, index] = [createGitRepository(), createSqliteIndex()];
  const open = async (...args) => wrap(await repository.history.open(...args));
  return {
    repository: { ...repository, history: { ...repository.history, open: hasOpen ? open : undefined } },
    index: hasMemory ? index : { ...index, memory: undefined },
  };
}

export const appOver = (options = {}) => createCore({ ...portsOf(options), harnessAdapters: [] });

/** What a read would say of every page. */
export async function marksIn(cwd, options = {}) {
  const ports = portsOf(options);
  const wiki = await openWiki(ports, cwd);
  return marksOf(ports, wiki, [...wiki.stamps.keys()]);
}

/** Has `script` run before each start of Git, which is `$GIT` there, until `vi.unstubAllEnvs`. */
export function wrapGit(script) {
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const bin = createFolder({ git: `#!/bin/sh\nGIT='${git}'\n${script}\nexec "$GIT" "$@"\n` });
  chmodSync(bin.path("git"), 0o755);
  vi.stubEnv("PATH", bin.dir + delimiter + process.env.PATH);
}
