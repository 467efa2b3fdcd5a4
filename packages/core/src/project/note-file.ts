// A note's file is a title and one fence. Nothing in a fence is a link, a citation or HTML, so no text can break it:
//
//     ---
//     title: "Never retry a refund"
//     ---
//
//     ```note
//     Never retry a refund
//     The bank pays twice. See src/refunds.ts.
//     ```
import { stripVTControlCharacters } from "node:util";
import type { Layout } from "@codealmanac/wiki-format/links";
import { fenceFor } from "../model/fences.js";
import { digest } from "./files/disk.js";
import { notesDir } from "./notes.js";

const NAME_WORDS = 6;
const NAME_CHARACTERS = 40;
const HASH_DIGITS = 10;
const TITLE_CHARACTERS = 80;

/** The path and the bytes depend on the text alone, so two branches that add the same note add the same file. */
export function noteFile(layout: Layout, text: string): { path: string; content: string } {
  // Piped output may have colour codes, which are no words.
  const visible = stripVTControlCharacters(text);
  const name = [...firstWords(visible), digest(text).slice(0, HASH_DIGITS)].join("-");
  const fence = fenceFor(text);
  return {
    path: `${notesDir(layout)}/${name}.md`,
    content: `---\ntitle: ${JSON.stringify(titleOf(visible))}\n---\n\n${fence}note\n${text}\n${fence}\n`,
  };
}

function firstWords(text: string): string[] {
  const plain = text.toLowerCase().normalize("NFC").replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const start = [...words.slice(0, NAME_WORDS).join(" ")].slice(0, NAME_CHARACTERS).join("");
  return start.split(" ").filter(Boolean);
}

function titleOf(text: string): string {
  const line = text.split("\n").find((each) => /[\p{L}\p{N}]/u.test(each)) ?? "A note";
  const characters = [
    ...line
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .replace(/^(?:#+|[-*>]) /, ""),
  ];
  if (characters.length <= TITLE_CHARACTERS) return characters.join("");
  return `${characters
    .slice(0, TITLE_CHARACTERS)
    .join("")
    .replace(/ \S{0,20}$/, "")}…`;
}

/** The text of a note as it was typed. A note that was written or added to by hand is given whole. */
export function noteText(body: string): string {
  const fenced = /^(`{3,})note\n(.*)\n\1$/s.exec(body.replaceAll("\r\n", "\n").trim());
  return fenced?.[2] ?? body;
}

/** The words of a note that look like paths from the project root. They need not exist, since they only lead to it. */
export function pathsInNote(body: string): string[] {
  const words = body.replace(/\bhttps?:\/\/\S+/g, " ").match(/[\p{L}\p{N}_@./-]+/gu) ?? [];
  const paths = words.map((word) => word.replace(/^\.\//, "").replace(/(?<![./])[./]+$/, ""));
  return [...new Set(paths.filter((path) => /^\.?[^./].*?(?:\/|\.\p{L})/u.test(path)))];
}
