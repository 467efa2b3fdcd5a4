import { blockGroups, scanMarkdown } from "@codealmanac/wiki-format/markdown";
import { correctionsOf } from "../../check/corrections.js";
import type { Ranked } from "./relevance.js";
import { type ContextSection, sectionText, tokensIn } from "./text.js";

const GAP = "[…]";
/** Less than this of a section says nothing. */
const LEAST_CHARACTERS = 60;

/** Takes sections, best first, while they fit. One that does not is cut down to its best paragraphs. */
export function pack(ranked: Ranked[], stale: Map<string, string>, budget: number): ContextSection[] {
  const sections: ContextSection[] = [];
  let room = budget;
  for (const each of ranked) {
    const { page, heading } = each;
    const isFirst = !sections.some(({ id }) => id === page.id);
    const corrections = isFirst ? correctionsOf(page).map(({ text }) => text) : [];
    const withText = (text: string) => ({
      id: page.id,
      heading,
      text: withTargets(text, page),
      stale: stale.has(page.path),
      staleReason: stale.get(page.path),
      corrections,
    });
    const fits = (text: string) => tokensIn(sectionText(withText(text))) <= room;
    const text = fits(each.text) ? each.text : bestParagraphs(each, fits, sections.length === 0);
    if (!text) continue;
    sections.push(withText(text));
    room -= tokensIn(sectionText(withText(text)));
  }
  return sections;
}

/** A section comes without its page's list of sources, so each citation says what it cites. */
function withTargets(text: string, { sources }: Ranked["page"]): string {
  if (!text.includes("[@")) return text;
  let [result, done] = ["", 0];
  for (const { kind, target: id, start, end } of scanMarkdown(text).references) {
    const target = kind === "citation" && sources.find((source) => source.id === id)?.target;
    if (!target) continue;
    result += text.slice(done, start - "@".length) + target;
    done = end;
  }
  return result + text.slice(done);
}

function bestParagraphs(
  { text, scoreOf }: Ranked,
  fits: (text: string) => boolean,
  isBest: boolean,
): string | undefined {
  const blocks = blockGroups(text).map(({ start, end }) => text.slice(start, end));
  const paragraphs = blocks
    .map((block, at) => ({ text: block.trim(), at, score: scoreOf(block) }))
    .filter((each) => each.text);
  const byScore = paragraphs.toSorted((a, b) => b.score - a.score).slice(0, 20);
  const joined = (some: typeof paragraphs) =>
    [...some.toSorted((a, b) => a.at - b.at).map((each) => each.text), GAP].join("\n\n");
  const kept: typeof paragraphs = [];
  for (const each of byScore)
    if ((isBest || each.score > 0) && fits(joined([...kept, each]))) kept.push(each);
  if (kept.length > 0) return joined(kept);
  if (!isBest) return undefined;
  // Part of the best answer beats none.
  let start = byScore[0]?.text ?? "";
  while (start.length >= LEAST_CHARACTERS && !fits(`${start} ${GAP}`))
    start = start
      .slice(0, start.length * 0.9)
      .replace(/\s\S*$/, "")
      .trimEnd();
  return fits(`${start} ${GAP}`) ? `${start} ${GAP}` : undefined;
}
