import type { Page, PageSource } from "@codealmanac/wiki-format";
import { markdownBlocks, plainText } from "@codealmanac/wiki-format/markdown";
import type { Problem, Warning } from "../model/diagnostic.js";
import type { TreeView } from "../project/files/tree-view.js";
import { losesMostOf, losesMostProse } from "./lost-text.js";
import type { Revision } from "./revisions.js";

export const reasonToReview = (code: string, path: string, what: string): Problem => ({
  code,
  path,
  message: `${what}; apply the run only if that is meant`,
});

/** Why a person should see this revision before it lands. */
export function reasonsToReview({ before, after }: Revision): Problem[] {
  const reasons: Problem[] = [];
  const hold = (code: string, what: string) => reasons.push(reasonToReview(code, before.path, what));

  if (isLocked(before)) hold("page-locked", `${before.id} is marked locked: true, and is changed`);
  if (!after) hold("page-deleted", `${before.id} is deleted`);
  else if (after.path !== before.path)
    hold("page-deleted", `${before.id} is deleted, and seems moved to ${after.path}`);
  if (after && losesMostText(before.body, after.body))
    hold("text-lost", `${before.id} loses most of its text`);
  return reasons;
}

export function isLocked({ frontmatter }: Page): boolean {
  return Object.entries(frontmatter).some(
    ([key, value]) => key.toLowerCase() === "locked" && /^(?:true|yes)$/i.test(String(value)),
  );
}

/** Headings are left out, since a page that keeps only its outline has lost what it said. */
export function losesMostText(before: string, after: string): boolean {
  if (before === after) return false;
  const blocksOf = (body: string) =>
    markdownBlocks(body).flatMap((block) =>
      block.kind === "heading" ? [] : { kind: block.kind, text: plainText(block) },
    );
  const textsOf = (blocks: { text: string }[]) => blocks.map(({ text }) => text);
  const [old, written] = [blocksOf(before), textsOf(blocksOf(after))];
  const prose = old.filter(({ kind }) => kind !== "code" && kind !== "table-row");
  return losesMostOf(textsOf(old), written) || losesMostProse(textsOf(prose), written);
}

/** A page that has left every topic is no longer found by browsing. */
export function droppedTopics({ before, after }: Revision): Warning[] {
  if (!after || before.topics.length === 0 || after.topics.length > 0) return [];
  const message = `${after.path} no longer has a topic; it had ${before.topics.join(", ")}`;
  return [{ code: "topics-dropped", message }];
}

/** A file that is not in `tree` is not missed: it could not be restored, and to drop or replace it is the repair. */
export function droppedSources({ before, after }: Revision, tree: TreeView): Warning[] {
  if (!after) return [];
  const kept = new Set([...sourceNames(after), ...after.files.map(({ path }) => path)]);
  const gone = new Set(
    before.files.map(({ path }) => path).filter((path) => !kept.has(path) && !tree.exists(path)),
  );
  const dropped = [...new Set(sourceNames(before))].filter((name) => !kept.has(name) && !gone.has(name));
  if (dropped.length === 0) return [];
  const message = `${after.path} no longer lists ${dropped.join(", ")}; restore any that its text still rests on`;
  return [{ code: "sources-dropped", message }];
}

function sourceNames({ sources, files }: Page): string[] {
  const nameOf = ({ type, target, id, title, note }: PageSource) =>
    type === "file" && target ? [] : (target ?? id ?? title ?? note ?? []);
  const declared = files.filter(({ via }) => via === "files" || via === "sources");
  return [...declared.map(({ path }) => path), ...sources.flatMap(nameOf)];
}
