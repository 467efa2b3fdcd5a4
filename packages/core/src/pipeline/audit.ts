import { lstatSync, readFileSync, type Stats } from "node:fs";
import { join, resolve } from "node:path";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { LIMITS, megabytes } from "../model/limits.js";
import { sameBytes } from "../project/files/disk.js";
import { ifPresent } from "../project/files/if-present.js";
import { relativeTo } from "../project/files/paths.js";
import { belongsToWiki, isWikiContent } from "../project/files/wiki-files.js";
import type { GitProject } from "../project/git-project.js";
import { withEndingsOf } from "../write/merge.js";
import type { Workspace } from "./workspace.js";

/** What the agent did to the copy. Paths are from the project root. */
interface Audit {
  edits: Edit[];
  outside: string[];
  /** Inside the wiki, but not fit to land. */
  refused: Problem[];
}

/** `reported` is what the harness says that it changed. It can add to the blame, and never take from it. */
export async function audit(
  project: GitProject,
  workspace: Workspace,
  reported: string[] = [],
): Promise<Audit> {
  const { copy, root, baseline, handoverPath, lent = new Map<string, string>() } = workspace;
  const isOutside = (path: string) =>
    path !== project.wikiDir && path !== handoverPath && !belongsToWiki(project, path);
  const changes = (await copy.audit()).map((each) => ({
    ...each,
    path: relativeTo(root, join(copy.dir, each.path)),
  }));
  const named = [
    ...changes.map(({ path }) => path).filter((path) => !lent.has(path)),
    ...[...lent].filter(([path, text]) => !holdsText(join(root, path), text)).map(([path]) => path),
    ...reported.map((path) => relativeTo(root, resolve(root, path))),
  ];
  const inside = changes
    .filter(({ path }) => !isOutside(path))
    .map((each) => ({
      ...each,
      stats: each.kind === "deleted" ? undefined : ifPresent(() => lstatSync(join(root, each.path))),
    }));
  requireWithinLimits(inside.map(({ stats }) => stats?.size ?? 0));

  const result: Audit = { edits: [], outside: [...new Set(named.filter(isOutside))].sort(), refused: [] };
  for (const { path, kind, stats } of inside) {
    const written = stats?.isFile() ? unlessEmptied(readFileSync(join(root, path))) : undefined;
    if (kind === "added" && stats?.isFile() && !written) continue;
    const message = refusal(project, path, stats);
    const before = baseline.get(path);
    const after = withEndingsOf(before, written);
    if (message) result.refused.push({ code: "not-a-page", path, message });
    else if (!sameBytes(before, after)) result.edits.push({ path, before, after });
  }
  return result;
}

function holdsText(file: string, text: string): boolean {
  const bytes = Buffer.from(text);
  const stats = ifPresent(() => lstatSync(file));
  return stats?.isFile() === true && stats.size === bytes.length && readFileSync(file).equals(bytes);
}

function requireWithinLimits(sizes: number[]): void {
  const over = (what: string) =>
    new AlmanacError(
      "output-too-large",
      `the agent wrote more than ${what}, the limit for a run, so nothing was applied`,
      {
        hint: "Give it less to do in one run.",
      },
    );
  if (sizes.length > LIMITS.outputFiles) throw over(`${LIMITS.outputFiles} files`);
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.outputBytes)
    throw over(megabytes(LIMITS.outputBytes));
}

function refusal(project: GitProject, path: string, stats: Stats | undefined): string | undefined {
  if (!isWikiContent(project, path))
    return `a run may change only pages in ${project.pagesDir}/ and topics.yaml`;
  if (!stats) return undefined;
  if (!stats.isFile()) return "a page must be an ordinary file";
  const isExecutable = (mode = 0) => (mode & 0o111) !== 0;
  const wasExecutable = isExecutable(ifPresent(() => lstatSync(join(project.root, path)))?.mode);
  return isExecutable(stats.mode) && !wasExecutable ? "a page must not be executable" : undefined;
}

/** Some agents cannot delete a file, so an emptied one means "delete". */
const unlessEmptied = (bytes: Buffer) => (decodeText(bytes)?.text.trim() === "" ? undefined : bytes);
