import { decodeText } from "@codealmanac/wiki-format/text";
import { readTopics, type Topics } from "@codealmanac/wiki-format/topics";
import type { Problem } from "../model/diagnostic.js";
import { shortList } from "../model/lists.js";
import { losesMostOf } from "./lost-text.js";
import { reasonToReview } from "./review.js";
import type { Revision } from "./revisions.js";

const MOST_NAMED = 10;
/** In a wiki of one or two pages, any edit is to most of them. */
const FEWEST_UNFILED = 3;

/** Why a person should see this edit of topics.yaml before it lands. */
export function lostTopics(path: string, before: Buffer | undefined, after: Buffer | undefined): Problem[] {
  const [old, now] = [readTopics(before), readTopics(after)];
  const hold = (what: string) => [reasonToReview("topics-lost", path, `topics.yaml loses ${what}`)];
  const gone = [...old.parents.keys()].filter((slug) => !now.parents.has(slug));
  if (gone.length > 0) return hold(`the topic${gone.length === 1 ? "" : "s"} ${shortList(gone, MOST_NAMED)}`);
  if (losesMostParents(old, now)) return hold("most of its topics' parents");
  // The lines hold titles, descriptions and comments, and whatever a file with a syntax error still says.
  return losesMostOf(linesOf(before), linesOf(after)) ? hold("most of its text") : [];
}

/** Topics live in the pages too, and many wikis declare none, so emptying the pages' lists empties the tree. */
export function unfiledPages(revisions: Revision[], pageCount: number): Problem[] {
  const unfiled = revisions.filter(
    ({ before, after }) => before.topics.length > 0 && after?.topics.length === 0,
  );
  if (unfiled.length < FEWEST_UNFILED || unfiled.length <= pageCount / 2) return [];
  return unfiled.map(({ before }) =>
    reasonToReview(
      "topics-lost",
      before.path,
      `${before.id} loses all its topics, as do most pages of the wiki`,
    ),
  );
}

function losesMostParents(old: Topics, now: Topics): boolean {
  const placed = [...old.parents].filter(([, parents]) => parents.length > 0);
  const adrift = placed.filter(([slug]) => now.parents.get(slug)?.length === 0);
  return adrift.length > placed.length / 2;
}

/** Without their keys, which every entry repeats, and which differ between the file's shapes. */
const linesOf = (bytes: Buffer | undefined) =>
  ((bytes && decodeText(bytes)?.text) ?? "")
    .replace(/\b(?:topics|slug|name|title|description|parents):/g, "\n")
    .split("\n");
