import { subjectOf, withoutTrailers } from "../../model/commit-messages.js";
import { abridged } from "../../model/lists.js";
import { fateOf, hunksOf } from "../../model/patches.js";
import { cutToTokens, tokensIn } from "../../model/tokens.js";
import type { PatchedFile } from "../../ports/commit-log.js";
import { fenced, paragraphs } from "../prompts/common.js";
import { cutPatches, type WikiInterest } from "./cut-patch.js";

/** More of one patch says little more, and would crowd out other commits' messages. */
export const MOST_PATCH_TOKENS = 5000;
const MOST_LISTED = 60;
const CUT_NOTICE =
  "This patch is cut to the parts that bear most on the wiki. `[...]` marks a gap. Tests and some other files are only listed.";
/** For the headings, the fences and the notice. */
const FRAME_TOKENS = 60;

/** A commit with its patches. Paths are from the project root. */
export interface ReadCommit {
  id: string;
  /** In seconds since 1970. */
  time?: number;
  message: string;
  files: PatchedFile[];
  /** The files that are only named. */
  dropped: { path: string; why: string }[];
}

/** A commit as the agent reads it, in at most `most` tokens. The message comes first, since it holds the reasons. */
export function commitText(
  commit: ReadCommit,
  most: number,
  interest: WikiInterest,
  mostOfPatch = MOST_PATCH_TOKENS,
): { text: string; isCut: boolean } {
  const { id, time, message, files } = commit;
  // Git takes any number as a time, also one that no date can hold.
  const date = new Date((time ?? Number.NaN) * 1000);
  const day = Number.isNaN(date.getTime()) ? "" : `, ${date.toISOString().slice(0, 10)}`;
  const words = cutToTokens(withoutTrailers(message), Math.floor(most * 0.7) - FRAME_TOKENS);
  const head = paragraphs(`# Commit ${id.slice(0, 12)}${day}`, fenced(words || subjectOf(message)));
  const left = most - FRAME_TOKENS - tokensIn(head);
  const list = cutToTokens(fileList(commit), Math.floor(left / 3));
  const patched = files.flatMap((file) => ("patch" in file ? file : []));
  const { hunks, isCut } = cutPatches(patched, Math.min(mostOfPatch, left - tokensIn(list)), interest);
  const patch = [...hunks].map(([path, own]) => `--- ${path}\n${own}`).join("\n\n");
  const text = paragraphs(
    head,
    list && `## Files\n\n${fenced(list)}`,
    (patch || isCut) && "## Patch",
    isCut && CUT_NOTICE,
    patch && fenced(patch),
  );
  return { text: `${text}\n`, isCut };
}

function fileList({ files, dropped }: ReadCommit): string {
  const remarked = (path: string, remark: string) => `${path} (${remark})`;
  const lines = [
    ...files.map((file) =>
      remarked(file.path, "patch" in file ? sizeOf(file.patch) : `not shown: ${file.omitted}`),
    ),
    ...dropped.map(({ path, why }) => remarked(path, `not shown: ${why}`)),
  ];
  return abridged(lines, MOST_LISTED).join("\n");
}

/** Tells the agent which of the files that are only listed are worth opening. */
function sizeOf(patch: string): string {
  const count = (mark: string) => hunksOf(patch).split(`\n${mark}`).length - 1;
  return [fateOf(patch) ?? [], `+${count("+")} -${count("-")}`].flat().join(", ");
}
