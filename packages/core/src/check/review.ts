import type { Page, PageSource } from "@codealmanac/wiki-format";
import { wordsLost, wordsOf } from "@codealmanac/wiki-format";
import type { Problem, Warning } from "../model/diagnostic.js";
import type { TreeView } from "../project/files/tree-view.js";
import type { Revision } from "./revisions.js";

const FEWEST_LOST_WORDS = 20;

/** Why a person should see this revision before it lands. */
export function reasonsToReview({ before, after }: Revision): Problem[] {
  const reasons: Problem[] = [];
  const hold = (code: string, what: string) =>
    reasons.push({ code, path: before.path, message: `${what}; apply the run only if that is meant` });

  if (isLocked(before)) hold("page-locked", `${before.id} is marked locked: true, and is changed`);
  if (!after) hold("page-deleted", `${before.id} is deleted`);
  else if (after.path !== before.path)
    hold("page-deleted", `${before.id} is deleted, and seems moved to ${after.path}`);
  if (after && losesMostText(before, after)) hold("text-lost", `${before.id} loses most of its text`);
  return reasons;
}

export function isLocked({ frontmatter }: Page): boolean {
  return Object.entries(frontmatter).some(
    ([key, value]) => key.toLowerCase() === "locked" && /^(?:true|yes)$/i.test(String(value)),
  );
}

function losesMostText(before: Page, after: Page): boolean {
  if (after.body.trim().length < before.body.trim().length / 2) return true;
  const had = wordsOf(before);
  const lost = wordsLost(had, wordsOf(after));
  return lost >= FEWEST_LOST_WORDS && lost > had.total / 2;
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
