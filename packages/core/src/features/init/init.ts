import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { DOT_LAYOUT, isForeign } from "@codealmanac/wiki-format/links";
import { AlmanacError } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import type { Repository } from "../../ports/repository.js";
import {
  type GitProject,
  locateOwnGitProject,
  locateWritableGitProject,
  requireTrackableWiki,
} from "../../project/git-project.js";
import { scaffold } from "../../project/scaffold.js";
import { withLock } from "../../write/with-lock.js";
import { writeEdits } from "../../write/write.js";

export interface InitRequest {
  cwd: string;
  /** Create the wiki in `cwd`, and not at the top of the work tree. */
  here?: boolean;
}

export interface InitResult {
  root: string;
  wikiDir: string;
  /** Empty when there was a wiki already. */
  created: string[];
}

export async function initWiki(ports: Ports, { cwd, here }: InitRequest): Promise<InitResult> {
  const { repository } = ports;
  const nearest =
    ports.wiki === undefined ? await locateOwnGitProject(ports, cwd) : await namedWikiOfOurs(ports, cwd);
  const project = here ? await projectAt(repository, nearest, realpathSync.native(cwd)) : nearest;
  const { root, wikiDir } = project;
  if (project.hasWiki) return { root, wikiDir, created: [] };

  await requireTrackableWiki(repository, project);
  const files = scaffold(wikiDir);
  await withLock(ports, project.tree, { purpose: "init" }, () => writeEdits(repository, project, files));
  mkdirSync(join(root, project.pagesDir), { recursive: true });
  return { root, wikiDir, created: files.map(({ path }) => path) };
}

async function namedWikiOfOurs(ports: Ports, cwd: string): Promise<GitProject> {
  const named = await locateWritableGitProject(ports, cwd);
  if (!isForeign(named)) return named;
  throw new AlmanacError("usage", `${named.wikiDir}/ is used as it is, so there is nothing to create`, {
    hint: "Give --wiki to any other command. For a wiki beside that folder, leave it out: codealmanac init",
  });
}

async function projectAt(repository: Repository, nearest: GitProject, root: string): Promise<GitProject> {
  if (root === nearest.root) return nearest;
  return { root, ...DOT_LAYOUT, hasWiki: false, tree: (await repository.locate(root)) ?? nearest.tree };
}
