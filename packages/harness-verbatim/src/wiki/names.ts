import { posix } from "node:path";
import type { Note } from "../notes/note.js";

/** Files that agents load as instructions, a folder's own page, and Windows devices. */
const RESERVED = /^(?:claude|agents?|gemini|readme|con|prn|aux|nul|com\d|lpt\d)$/;

/** At four bytes a character, a name still fits the 255 bytes that disks allow. */
const MAX_LENGTH = 56;

/** Links match a page's name in this form. */
export function wordsOf(text: string): string {
  const lower = text.normalize("NFC").toLowerCase();
  return (lower.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
}

export function slugOf(text: string): string {
  return [...wordsOf(text.normalize("NFKC"))].slice(0, MAX_LENGTH).join("").replace(/-$/, "");
}

/** `name`, or the first of `name-2`, `name-3`… that is free. */
export function firstFree(name: string, isTaken: (candidate: string) => boolean): string {
  let candidate = name;
  for (let count = 2; isTaken(candidate); count += 1) candidate = `${name}-${count}`;
  return candidate;
}

/** Gives each new page a file stem that no disk or link can confuse with one of `existing`. */
export function createNamer(existing: string[]): (note: Note) => string {
  // Through upper case, `ß` meets `ss` and `ς` meets `σ`, as on a case-blind disk.
  const fold = (name: string) => wordsOf(name.toUpperCase());
  const taken = new Set(existing.map(fold));
  const isTaken = (name: string) => RESERVED.test(name) || taken.has(fold(name));

  return ({ label, title }) => {
    const { dir, name } = posix.parse(label);
    const stem = slugOf(label === "stdin" ? title : name) || slugOf(title) || "note";
    const qualified = slugOf(`${posix.basename(dir)} ${stem}`);
    const chosen =
      [stem, qualified].find((candidate) => !isTaken(candidate)) ??
      firstFree(RESERVED.test(stem) ? `${stem}-note` : stem, isTaken);
    taken.add(fold(chosen));
    return chosen;
  };
}
