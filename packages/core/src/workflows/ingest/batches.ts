import { tokensIn } from "../../model/tokens.js";
import type { Source } from "../../pipeline/inputs/source.js";
import { splitText } from "./split.js";

/** What a line of the prompt's index takes beside the source's name and origin. */
const INDEX_TOKENS = 35;
/** For the line that opens a part, and the words that its name gains. */
const PART_TOKENS = 40;
const FEWEST_PART_TOKENS = 50;

/** What the agent is given of the inputs: a whole source, a part of one, or a commit with its patch cut. */
export interface Portion {
  source: Source;
  /** The sources that count as read once all their portions have been. A commit of over 3 MB is several. */
  standsFor: Source[];
  isCut?: boolean;
  isPart?: boolean;
}

export const whole = (source: Source): Portion => ({ source, standsFor: [source] });

/** Of the text, its older version, and its lines in the prompt. */
function tokensOfSource({ label, origin, text, revises }: Source): number {
  const listed = INDEX_TOKENS + tokensIn(JSON.stringify([label, origin]));
  const revised = revises
    ? 2 * INDEX_TOKENS + tokensIn(JSON.stringify(revises.pages) + (revises.text ?? ""))
    : 0;
  return tokensIn(text) + listed + revised;
}

export const tokensOfPortions = (portions: Portion[]) =>
  portions.reduce((sum, { source }) => sum + tokensOfSource(source), 0);

/** The portion as one or more of at most `room` tokens. An older version goes first, since the pages tell of it too. */
export function fitted(portion: Portion, room: number): Portion[] {
  if (tokensOfSource(portion.source) <= room) return [portion];
  const { label, text, revises } = portion.source;
  const source = { ...portion.source, revises: revises && { pages: revises.pages } };
  if (tokensOfSource(source) <= room) return [{ ...portion, source }];
  const left = room - PART_TOKENS - tokensOfSource({ ...source, text: "" });
  return splitText(text, Math.max(left, FEWEST_PART_TOKENS)).map((part, at, { length }) => ({
    ...portion,
    isPart: true,
    source: {
      ...source,
      label: `${label} (part ${at + 1} of ${length})`,
      text: `[This is part ${at + 1} of ${length} of a source that is too long for one call.]\n\n${part}`,
    },
  }));
}

/** Keeps the order, so that what comes later in a history or a document is read later. */
export function packInOrder(portions: Portion[], room: number): Portion[][] {
  const batches: Portion[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const portion of portions) {
    const tokens = tokensOfSource(portion.source);
    if (used + tokens > room) {
      batches.push([]);
      used = 0;
    }
    batches.at(-1)?.push(portion);
    used += tokens;
  }
  return batches;
}
