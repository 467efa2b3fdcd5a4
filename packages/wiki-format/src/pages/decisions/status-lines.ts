// Where in its body a record gives its status: at its head, as MADR 2 does, or under a heading, as adr-tools does.
import { type MarkdownBlock, markdownBlocks } from "../../markdown/blocks.js";
import { isMetadataHeading } from "../../markdown/metadata.js";
import type { Page, Section } from "../model.js";
import { bareLine } from "./statements.js";

/** Bare lines of the body, by where they stand. */
export interface StatusLines {
  /** The values of `Status:` at the head of the page, in a line, a list or a table. */
  labelled: string[];
  /** The lines under the heading "Status". */
  section: string[];
  /** The other lines of the head. */
  head: string[];
  /** The lines under "Links" or "More information". */
  links: string[];
}

/** A status stands at the start of its section, so no more is read. */
const MOST_CHARACTERS = 3000;
const LABEL = /^[^\p{L}\p{N}]*status ?: ?/iu;
const NEXT_FIELD = / [|·•] (?=\p{L}[\p{L} -]{0,30}:)/u;
const BADGE = /^\[?!\[[^[\]]*\]\(https:\/\/img\.shields\.io\/badge\/status-([a-z]+)-/i;
const STATUS_HEADING = /^[^\p{L}]*status[^\p{L}]*$/iu;
const LINKS_HEADING = /^(?:links|more information|related(?: decisions| adrs)?)$/i;

export function statusLinesOf({ body, sections }: Pick<Page, "body" | "sections">): StatusLines {
  const linesOf = ({ textStart, end }: Section) =>
    linesIn(markdownBlocks(body.slice(textStart, Math.min(end, textStart + MOST_CHARACTERS))));
  const title = sections.find(({ level }) => level > 0);
  const parts = partsOf(sections.filter((each) => each.level > 0 && (each !== title || each.level > 1)));
  const headed = parts.filter(({ heading }) => STATUS_HEADING.test(heading));
  const [first] = parts;
  const opening = sections.filter(
    (each) =>
      each.level === 0 ||
      (each === title && !headed.includes(each) && (each.level === 1 || parts.length === 1)) ||
      (each === first && isMetadataHeading(each.heading) && !headed.includes(each)),
  );
  const head = opening.flatMap((each) => linesOf(each).flatMap(fieldsIn));
  const labelled = [...head, ...parts.map(({ heading }) => heading)].filter((line) => LABEL.test(line));
  const section = headed.length === 1 ? headed.flatMap(linesOf) : [];
  return {
    // Several statuses are those of several things.
    labelled: labelled.length === 1 ? labelled.map((line) => line.replace(LABEL, "")) : [],
    section: section.map((line) => line.replace(LABEL, "")),
    head,
    links: parts.filter(({ heading }) => LINKS_HEADING.test(heading)).flatMap(linesOf),
  };
}

/** The fields of a line at the head, each as `Label: value`. A line may hold several, or a badge. */
function fieldsIn(line: string, at: number, lines: string[]): string[] {
  if (/^status ?:?$/i.test(line)) return [`Status: ${lines[at + 1] ?? ""}`];
  const badge = BADGE.exec(line)?.[1];
  return badge ? [`Status: ${badge}`] : line.split(NEXT_FIELD);
}

/** The sections that lie within no other. A status further down is that of its own section's subject. */
function partsOf(sections: Section[]): Section[] {
  // A title may be written at the second level, and then holds the whole page.
  const [first, ...rest] = sections;
  const isTitle =
    first && rest.every(({ level }) => level > first.level) && /^(?:adr\W*)?\d/i.test(first.heading);
  let shallowest = Number.POSITIVE_INFINITY;
  return (isTitle && rest.length > 0 ? rest : sections).filter(({ level }) => {
    shallowest = Math.min(shallowest, level);
    return level === shallowest;
  });
}

function linesIn(blocks: MarkdownBlock[]): string[] {
  const rows = blocks.filter(({ kind }) => kind === "table-row").map(({ text }) => cellsOf(text));
  const prose = blocks.filter(({ kind }) => kind === "paragraph" || kind === "list-item");
  // A line may be wrapped between "by" and the link.
  const lines = prose.flatMap(({ text }) => text.replace(/(?<=\bby)[ \t\r]*\n/g, " ").split("\n"));
  return [...tableLines(rows), ...lines.map(bareLine)].filter(Boolean);
}

const cellsOf = (row: string) =>
  row
    .replace(/^\s*\||\|\s*$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => bareLine(cell.replaceAll("\\|", "|")).replace(/:$/, ""));

/** A table as `Label: value` lines. Its labels are in its first column, or in its first row. */
function tableLines(rows: string[][]): string[] {
  const [labels = [], ...values] = rows;
  const column = labels.findIndex((label) => /^status$/i.test(label));
  const date = labels.findIndex((label) => /^date$/i.test(label));
  if (column !== -1 && date !== -1 && labels.length === 2)
    return values.map((row) => `Status: ${row[column]} (${row[date]})`);
  // Columns such as "Record" or "Title" make it a list of other things, however few rows it has.
  if (column !== -1 && values.length === 1 && labels.every((label) => isLabel(label)))
    return labels.map((label, at) => `${label}: ${values[0]?.[at] ?? ""}`);
  return labels.length === 2 ? rows.map((row) => row.join(": ")) : [];
}

const isLabel = (label: string) => isMetadataHeading(label) || /^super[cs]e/i.test(label);
