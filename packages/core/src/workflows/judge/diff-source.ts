import { identifiersIn } from "@codealmanac/staleness/names";
import type { Examination } from "../../features/review/review.js";
import { abridged } from "../../model/lists.js";
import { fateOf, hunksOf } from "../../model/patches.js";
import { cutPatches, lineNumbersOf } from "../../pipeline/commits/cut-patch.js";
import { type Source, sourceId } from "../../pipeline/inputs/source.js";
import type { JudgeReading } from "./reading.js";

export interface DiffSource {
  source: Source;
  lines: number;
  isCut: boolean;
}

/** With the line numbers, the prompt and the pages that the agent opens, a call stays near 100,000 tokens. */
const MOST_DIFF_TOKENS = 40_000;
const MOST_NAMED_FILES = 100;

/**
 * The diff of the code, with each line's number, since the agent has no Git to work those out with. The `L`
 * tells them from the numbers that its own tool puts before the lines of this file.
 */
export async function diffSource(
  { review, diff, redact }: Examination,
  { pages }: JudgeReading,
): Promise<DiffSource> {
  const cited = new Set(pages.flatMap(({ files }) => files.map(({ path }) => path)));
  const names = new Set(pages.flatMap(({ body }) => identifiersIn(body).map(({ name }) => name)));
  const code = diff.filter(({ matters }) => matters);
  const { hunks, isCut } = cutPatches(code, MOST_DIFF_TOKENS, { cites: (path) => cited.has(path), names });
  const shown: string[] = [];
  const others: string[] = [];
  for (const { path, patch } of diff) {
    const [own, fate] = [hunks.get(path), fateOf(patch)];
    const title = fate ? `${path} (${fate})` : path;
    if (own === undefined) {
      others.push(title);
      continue;
    }
    // A number in front of each line could hide a secret from the rules. Redaction keeps the lines in their places.
    const numbers = lineNumbersOf(own);
    const lines = (await redact(own))
      .split("\n")
      .map((line, at) => (numbers[at] ? `L${numbers[at]} ${line}` : line));
    shown.push(`=== ${title}${own === hunksOf(patch) ? "" : ", in part"}\n${lines.join("\n")}`);
  }
  const rest =
    others.length > 0
      ? [`=== Also changed, and not shown\n${abridged(others, MOST_NAMED_FILES).join("\n")}`]
      : [];
  const label = `changes since ${review.base.slice(0, 7)}`;
  const origin = { id: sourceId(label, review.base), type: "manual", title: label };
  const text = `${[...shown, ...rest].join("\n\n")}\n`;
  return { source: { label, origin, text }, lines: text.split("\n").length - 1, isCut };
}
