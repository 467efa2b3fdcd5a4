// Finds the notes that were renamed or moved. A page is handed to a new note only if its own note is gone, so a copy
// never takes it, and only if the two have most of their wording in common, so an unrelated note never does.
import { posix } from "node:path";
import type { HarnessRequest } from "@codealmanac/core";
import { wordsIn } from "@codealmanac/wiki-format";
import { isMetadata, markdownBlocks, plainText } from "@codealmanac/wiki-format/markdown";
import type { SourceNote } from "../notes/note.js";
import type { FiledPage } from "./pages.js";

/** The least share of wording that two texts must have in common. Keeping the file's name is evidence too. */
const LEAST_LIKENESS = { renamed: 0.6, moved: 0.4 };
/** Above any share, so that the same text beats an edited one. */
const SAME_TEXT = 2;

interface RenameMatch {
  note: SourceNote;
  page: FiledPage;
  likeness: number;
}

/** `filed` has the pages by their source's id. Each page goes to one note at most. */
export function findRenames(
  notes: SourceNote[],
  filed: Map<string, FiledPage>,
  isSourceGone: HarnessRequest["isSourceGone"],
): Map<SourceNote, FiledPage> {
  const renames = new Map<SourceNote, FiledPage>();
  const fresh = notes.filter(({ origin, isFile }) => isFile && !filed.has(origin.id));
  if (fresh.length === 0) return renames;
  const inRun = new Set(notes.map(({ origin }) => origin.id));
  const pages = [...filed.values()];
  const left = new Set(
    pages.filter(({ mark: { source: id, label } }) => !inRun.has(id) && isSourceGone?.({ id, label })),
  );
  if (left.size === 0) return renames;

  // Wording that other notes have too comes from a template, and says nothing of which note this is.
  const common = new Set(pages.flatMap((page) => (left.has(page) ? [] : wordPairs(page.body))));
  const ownWording = (body: string) => new Set(wordPairs(body).filter((pair) => !common.has(pair)));
  const sizes = new Map<FiledPage, number>();
  const holders = new Map<string, FiledPage[]>();
  for (const page of left) {
    const wording = ownWording(page.body);
    sizes.set(page, wording.size);
    for (const pair of wording) {
      const others = holders.get(pair);
      if (others) others.push(page);
      else holders.set(pair, [page]);
    }
  }

  const matches = fresh.flatMap((note) => {
    const wording = ownWording(note.body);
    const shared = new Map<FiledPage, number>();
    for (const pair of wording)
      for (const page of holders.get(pair) ?? []) shared.set(page, (shared.get(page) ?? 0) + 1);
    const ending = `/${posix.basename(note.label)}`;
    return [...sizes].flatMap(([page, size]): RenameMatch[] => {
      const { digest, label } = page.mark;
      const share =
        digest === note.digest ? SAME_TEXT : (2 * (shared.get(page) ?? 0)) / (size + wording.size || 1);
      if (share < LEAST_LIKENESS.moved) return [];
      const likeness = share - LEAST_LIKENESS[`/${label}`.endsWith(ending) ? "moved" : "renamed"];
      return likeness >= 0 ? [{ note, page, likeness }] : [];
    });
  });
  for (const { note, page } of matches.sort((a, b) => b.likeness - a.likeness))
    if (!renames.has(note) && left.delete(page)) renames.set(note, page);
  return renames;
}

/** Each two words that follow one another. Headings, dates and statuses do not count, since unrelated notes share them. */
function wordPairs(markdown: string): string[] {
  return markdownBlocks(markdown)
    .flatMap((block) => (block.kind === "heading" ? [] : plainText(block)))
    .filter((text) => !isMetadata(text))
    .flatMap((text) => wordsIn(text).map((word, at, all) => `${all[at - 1] ?? ""} ${word}`));
}
