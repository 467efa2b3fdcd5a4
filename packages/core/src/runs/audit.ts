import { lstatSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { sameBytes } from "../files/disk.js";
import { isBelow, relativeTo } from "../files/paths.js";
import { decodeText } from "../pages/text.js";
import type { GitProject } from "../project/git-project.js";
import type { Edit } from "./edit.js";
import { isWikiContent } from "./wiki-files.js";
import type { Workspace } from "./workspace.js";

/** What the agent did to the copy. Paths are from the project root. */
export interface Audit {
  edits: Edit[];
  outside: string[];
  /** Inside the wiki, but not fit to land. */
  refused: { path: string; message: string }[];
}

/** `reported` is what the harness says that it changed. It can add to the blame, and never take from it. */
export async function audit(
  project: GitProject,
  workspace: Workspace,
  reported: string[] = [],
): Promise<Audit> {
  const { copy, root, baseline } = workspace;
  const isOutside = (path: string) => path !== project.wikiDir && !isBelow(project.wikiDir, path);
  const outside = new Set(reported.map((path) => relativeTo(root, resolve(root, path))).filter(isOutside));
  const result: Audit = { edits: [], outside: [], refused: [] };
  for (const change of await copy.audit()) {
    const path = relativeTo(root, join(copy.dir, change.path));
    if (isOutside(path)) {
      outside.add(path);
      continue;
    }
    const message = refusal(project, root, path, change.kind === "deleted");
    if (message) {
      result.refused.push({ path, message });
      continue;
    }
    const after = change.kind === "deleted" ? undefined : unlessEmptied(readFileSync(join(root, path)));
    const before = baseline.get(path);
    if (!sameBytes(before, after)) result.edits.push({ path, before, after });
  }
  return { ...result, outside: [...outside].sort() };
}

function refusal(project: GitProject, root: string, path: string, deleted: boolean): string | undefined {
  if (!isWikiContent(project, path))
    return `a run may change only pages in ${project.pagesDir}/ and topics.yaml`;
  if (deleted) return undefined;
  return lstatSync(join(root, path)).isFile() ? undefined : "a page must be an ordinary file";
}

/** Some agents cannot delete a file, so an emptied one means "delete". */
const unlessEmptied = (bytes: Buffer) => (decodeText(bytes)?.text.trim() === "" ? undefined : bytes);
