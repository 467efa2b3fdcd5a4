import { parsePage } from "@codealmanac/wiki-format";
import { AlmanacError } from "../../model/errors.js";
import type { Task, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { viewTree } from "../../project/files/tree-view.js";
import { namesOf, type OpenWiki } from "../../read/open.js";
import { editFile } from "../../write/edit-file.js";
import type { WikiFaults } from "./faults.js";
import { follow } from "./follow-moves.js";
import { findMovedPaths } from "./moved-paths.js";
import { type Chore, workList } from "./work-list.js";

export function mechanicalWork(
  { repository }: Ports,
  wiki: OpenWiki,
  found: WikiFaults,
  named: string[],
): Pick<Task, "sources" | "withoutHarness" | "details" | "conduct"> {
  const { project } = wiki;
  const { resolve } = namesOf(wiki);
  const tree = viewTree(repository, project, new Map());
  const known = findMovedPaths(tree, wiki.stamps.keys());
  const chores = workList(found, named, Number.POSITIVE_INFINITY).chores.filter(
    (chore) => wiki.stamps.has(chore.path) && !found.exempt.has(chore.path) && lostBy(chore).size > 0,
  );

  function mended(chore: Chore, before: Buffer): Buffer {
    const renames = new Map(chore.stale?.reasons.map(({ target, renamedTo }) => [target, renamedTo]));
    const file = (path: string) => (tree.exists(path) ? undefined : (renames.get(path) ?? known.file(path)));
    const { sources, frontmatter } = parsePage(project, chore.path, before);
    const listed = Object.entries(frontmatter).flatMap(([key, value]) => (/^files$/i.test(key) ? value : []));
    const declared = [...sources.flatMap(({ type, target }) => (type === "file" ? target : [])), ...listed]
      .flatMap((each) => (typeof each === "string" ? each.split(",") : []))
      .map((each) => each.trim().replace(/^\.\//, ""));
    const moves = { ...known, file, layout: project, resolve };
    return editFile(chore.path, before, (text) => follow(text, chore.path, moves, declared, lostBy(chore)));
  }

  async function conduct({ baseline, write, warn }: WorkflowSession): Promise<void> {
    const edits = chores.flatMap((chore) => {
      const before = baseline.get(chore.path);
      try {
        const after = before && mended(chore, before);
        return after === before ? [] : [{ path: chore.path, after }];
      } catch (error) {
        if (!(error instanceof AlmanacError) || error.code !== "cannot-edit") throw error;
        warn({ code: error.code, message: error.message });
        return [];
      }
    });
    await write(edits);
  }

  return { sources: [], withoutHarness: true, conduct: chores.length > 0 ? conduct : undefined };
}

/** The targets that the page refers to in vain. */
const lostBy = ({ stale, findings }: Chore) =>
  new Set([
    ...(stale?.reasons ?? []).filter(({ kind }) => kind === "file-gone").map(({ target }) => target),
    ...findings.flatMap(({ code, target }) =>
      /^(?:dead-file|broken-link)$/.test(code) ? (target ?? []) : [],
    ),
  ]);
