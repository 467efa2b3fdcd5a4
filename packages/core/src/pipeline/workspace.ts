import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { LIMITS, megabytes } from "../model/limits.js";
import { shortList } from "../model/lists.js";
import type { HarnessSource } from "../ports/harness.js";
import type { PrivateCopy } from "../ports/repository.js";
import { readIfPresent } from "../project/files/if-present.js";
import { readWikiFiles, type WikiContents } from "../project/files/wiki-files.js";
import { type GitProject, toProjectPath, toTreePath } from "../project/git-project.js";
import { scaffold } from "../project/scaffold.js";
import type { Source } from "./inputs/source.js";
import type { RunPlan } from "./preflight.js";
import type { Briefing } from "./workflow.js";

const SOURCES_DIR = ".codealmanac-sources";

/** The private copy, made ready for an agent. */
export interface Workspace {
  copy: PrivateCopy;
  /** The project root inside the copy. */
  root: string;
  sources: HarnessSource[];
  revisions: Briefing["revisions"];
  /** The files that were placed after the copy was sealed, with their texts. */
  lent?: Map<string, string>;
  /** The file that the agent may write for the workflow during this call. */
  handoverPath?: string;
  conventions: string;
  /** The wiki as the agent found it. */
  baseline: WikiContents;
  /** The files of a wiki that does not exist yet. They land with its first pages. */
  scaffolding: Edit[];
}

export async function prepareWorkspace({ project, task }: RunPlan, copy: PrivateCopy): Promise<Workspace> {
  const root = join(copy.dir, toTreePath(project, "."));
  mkdirSync(join(root, project.pagesDir), { recursive: true });
  const baseline = readWikiFiles(root, project);
  const scaffolding = project.hasWiki ? [] : scaffold(project.wikiDir);
  for (const { path, after } of scaffolding) writeFileSync(join(root, path), after);
  const { sources, revisions } = placeSources(root, task.sourcesPerCall ? [] : task.sources);
  // The README of someone else's folder is one of its pages, and was not written to steer an agent.
  const readme = isForeign(project) ? undefined : readIfPresent(join(root, project.wikiDir, "README.md"));
  await copy.seal();
  return {
    copy,
    root,
    sources,
    revisions,
    conventions: (readme && decodeText(readme)?.text) ?? "",
    baseline,
    scaffolding,
  };
}

/** Tells of the untracked files that the agent will not see. */
export function notCopied(project: GitProject, { leftOut = [] }: PrivateCopy): Warning[] {
  const reasons = {
    oversized: `are larger than ${megabytes(LIMITS.untrackedBytes)}`,
    unreadable: "cannot be read",
  };
  return Object.entries(reasons).flatMap(([reason, words]) => {
    const paths = leftOut.filter(({ why }) => why === reason).map(({ path }) => toProjectPath(project, path));
    const message = `the agent does not see untracked files that ${words}: ${shortList(paths, 5)}; have Git ignore them to end this warning`;
    return paths.length > 0 ? [{ code: "not-copied", message }] : [];
  });
}

/** Does `work` with these sources in the copy. It is for a task with `sourcesPerCall`. */
export async function withSources<T>(
  workspace: Workspace,
  given: Source[],
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const { sources, revisions, texts } = placeSources(workspace.root, given);
  try {
    return await work({ ...workspace, sources, revisions, lent: texts });
  } finally {
    rmSync(join(workspace.root, SOURCES_DIR), { recursive: true, force: true });
  }
}

function placeSources(root: string, given: Source[]) {
  // The repository may have a file or link of this name itself.
  rmSync(join(root, SOURCES_DIR), { recursive: true, force: true });
  mkdirSync(join(root, SOURCES_DIR));
  const texts = new Map<string, string>();
  const revisions: Briefing["revisions"] = [];
  const sources = given.map(({ label, text, origin, revises }, at): HarnessSource => {
    // The number keeps names apart, and keeps a source called CLAUDE.md from being loaded as instructions.
    const name = basename(label).replace(/[^\p{L}\p{N}._-]+/gu, "-");
    const path = `${SOURCES_DIR}/${at + 1}-${[...name].slice(-50).join("")}`;
    const previous = `${path}.previous`;
    texts.set(path, text);
    if (revises?.text !== undefined) texts.set(previous, revises.text);
    if (revises) revisions.push({ path, ...(texts.has(previous) && { previous }), pages: revises.pages });
    return { label, path, origin };
  });
  for (const [path, text] of texts) writeFileSync(join(root, path), text);
  return { sources, revisions, texts };
}
