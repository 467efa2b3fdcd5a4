import { posix } from "node:path";
import { nameReservedBy, slugOf } from "@codealmanac/wiki-format/links";
import type { SourceNote } from "../notes/note.js";

/** A page may be a README, but it then stands for its whole folder, which no filed note should. */
const isReserved = (stem: string) => stem === "readme" || nameReservedBy(`${stem}.md`) !== undefined;

/** At four bytes a character, a name still fits the 255 bytes that disks allow. */
const MAX_LENGTH = 56;

/** Only letters, digits and hyphens, which every disk and every link takes as they are, and the signs of C++. */
function wordsOf(text: string): string {
  // A `#` would start an anchor, so C# is spelled out.
  const slug = slugOf(text).replace(/(?<=\p{L})#/gu, "-sharp-");
  return (slug.match(/[\p{L}\p{M}\p{N}]+\+*/gu) ?? []).join("-");
}

export function fileStemOf(text: string): string {
  return [...wordsOf(text.normalize("NFKC"))].slice(0, MAX_LENGTH).join("").replace(/-$/, "");
}

/** `name`, or the first of `name-2`, `name-3`… that is free. */
export function firstFree(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count += 1) candidate = `${name}-${count}`;
  return candidate;
}

function stemsOf({ label, title }: SourceNote) {
  const { dir, name } = posix.parse(label);
  const stem = fileStemOf(label === "stdin" ? title : name) || fileStemOf(title) || "note";
  return { stem, qualified: fileStemOf(`${posix.basename(dir)} ${stem}`) };
}

/** The one of `paths` whose name `createNamer` may have given to this note. */
export function pageNamedFor(note: SourceNote, paths: string[]): string | undefined {
  const { stem, qualified } = stemsOf(note);
  const named = (test: (name: string) => boolean) => paths.find((path) => test(posix.parse(path).name));
  return (
    named((name) => name === qualified) ??
    named((name) => name === stem) ??
    named((name) => name.startsWith(stem) && /^(?:-note)?(?:-\d+)?$/.test(name.slice(stem.length)))
  );
}

/** Gives each new page a file stem that no disk or link can confuse with one of `existing`. */
export function createNamer(existing: string[]): (note: SourceNote) => string {
  // Through upper case, `ß` meets `ss` and `ς` meets `σ`, as on a case-blind disk.
  const fold = (name: string) => wordsOf(name.toUpperCase());
  const taken = new Set(existing.map(fold));
  const isTaken = (name: string) => isReserved(name) || taken.has(fold(name));

  return (note) => {
    const { stem, qualified } = stemsOf(note);
    const chosen =
      [stem, qualified].find((candidate) => !isTaken(candidate)) ??
      firstFree(isReserved(stem) ? `${stem}-note` : stem, isTaken);
    taken.add(fold(chosen));
    return chosen;
  };
}
