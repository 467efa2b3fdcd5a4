import { looksLikeRecord, parsePage } from "@codealmanac/wiki-format";
import { foreignFolderOf, type Layout } from "@codealmanac/wiki-format/links";
import { tellsOfThePast } from "../../features/stale/past-pages.js";
import { reasonsOf } from "../../features/stale/reasons.js";
import { withStaleContext } from "../../features/stale/stale.js";
import { AlmanacError } from "../../model/errors.js";
import type { Task, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { viewTree } from "../../project/files/tree-view.js";
import { namesOf, type OpenedWiki } from "../../read/open.js";
import { editFile } from "../../write/edit-file.js";
import { judgeByPath, type WikiFaults } from "./faults.js";
import { follow } from "./follow-moves.js";
import { findMovedPaths } from "./moved-paths.js";
import { type Chore, workList } from "./work-list.js";

export async function mechanicalWork(
  ports: Ports,
  wiki: OpenedWiki,
  found: WikiFaults,
  named: string[],
): Promise<Pick<Task, "sources" | "withoutHarness" | "conduct">> {
  const { project } = wiki;
  const { resolve } = namesOf(wiki);
  const tree = viewTree(ports.repository, project, new Map());
  const known = findMovedPaths(tree, wiki.stamps.keys());
  const due = workList(found, named).filter(({ path }) => wiki.stamps.has(path) && !found.exempt.has(path));
  const gone = await goneFilesOf(ports, wiki, due);
  const lostBy = ({ path, findings }: Chore) =>
    new Set([
      ...(gone.get(path)?.keys() ?? []),
      ...findings.flatMap(({ code, target }) =>
        /^(?:dead-file|broken-link)$/.test(code) ? (target ?? []) : [],
      ),
    ]);
  const chores = due.filter((chore) => lostBy(chore).size > 0);

  function mended(chore: Chore, before: Buffer): Buffer {
    const renames = gone.get(chore.path);
    const file = (path: string) => (tree.exists(path) ? undefined : (renames?.get(path) ?? known.file(path)));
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
      if (before && isHistorical(project, chore.path, before)) {
        const message = `${chore.path} tells of the past, so its paths were left as they are`;
        warn({ code: "page-skipped", message });
        return [];
      }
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

/** A decision record in people's docs names the files as they were when it was written, as a changelog does. */
function isHistorical(layout: Layout, path: string, bytes: Buffer): boolean {
  if (!foreignFolderOf(layout, path)) return false;
  const page = parsePage(layout, path, bytes);
  // The folder's own name counts too, as in `--wiki docs/adr`.
  return tellsOfThePast(layout, page) || looksLikeRecord(page) || looksLikeRecord({ ...page, id: path });
}

/** For each broken page, all of its gone files, each with its new path if it was renamed. */
function goneFilesOf(ports: Ports, wiki: OpenedWiki, chores: Chore[]) {
  const broken = chores.filter(({ stale }) => stale?.level === "broken");
  return withStaleContext(ports, wiki.project.root, async (context) => {
    const gone = new Map<string, Map<string, string | undefined>>();
    for (const [path, { doubts }] of (await judgeByPath(context, broken)).judgements) {
      const reasons = await reasonsOf(
        context.project,
        doubts.filter(({ signal }) => signal === "file-gone"),
      );
      gone.set(path, new Map(reasons.map(({ target, renamedTo }) => [target, renamedTo])));
    }
    return gone;
  });
}
