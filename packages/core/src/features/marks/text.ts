// How `show`, `context` and MCP put a doubt into words. A mark is one line, right above its passage:
//
//     [Suspect: the next passage may be out of date. `LIMIT changed from 5 to 3 in a.ts, in 1a2b3c4 ("Retry less")`]
//     `LIMIT` is 5.

import type { WikiMark } from "../../model/multi-wiki.js";
import { type Retired, retiredLabel } from "../../read/decisions/model.js";
import { type Excerpt, lineAt } from "../../read/excerpt.js";
import type { ShownPage } from "../../read/show.js";
import type { DoubtLevel, StaleReason } from "../stale/model.js";

export interface MarkedPage extends ShownPage, WikiMark {
  /** The line of the page's file at which `body` starts. */
  bodyLine: number;
  /** The doubts on the page, the gravest first. For a section, only those on its own passages. */
  stale: StaleReason[];
  /** Why the page, or some of it, was not checked against the code. */
  notChecked?: string;
}

const MOST_SUBJECT_CHARACTERS = 100;
const MOST_NOTE_CHARACTERS = 160;

const VERDICTS: Record<DoubtLevel, (place: string) => string> = {
  broken: (place) => `Broken: ${place} names something that is gone.`,
  suspect: (place) => `Suspect: ${place} may be out of date.`,
  lead: (place) => `Lead: ${place} may be worth a check.`,
};

/** One line that says what is doubtful about `place`, and why. */
export function markOf({ level, message, subject }: StaleReason, place = "the next passage"): string {
  const why = subject ? `${message} ("${shortened(subject, MOST_SUBJECT_CHARACTERS)}")` : message;
  return `[${VERDICTS[level](place)} ${codeSpan(why)}]`;
}

export const NOTE_MARK = "[A note, not yet checked: it may be wrong.]";
const DRAFT_MARK = "[A draft: it may be incomplete or wrong.]";

const retiredMark = (retired: Retired, page: MarkedPage) =>
  `[This page no longer holds: ${codeSpan(retiredLabel(retired, page))}]`;

export const notCheckedMark = (why: string) =>
  `[Not checked against the code: ${codeSpan(shortened(why, MOST_NOTE_CHARACTERS))}]`;

/** A shown page as text: its body with the marks, and the lines that concern no passage of it. */
export function markPage(page: MarkedPage): {
  body: string;
  notes: string[];
} {
  const { body, bodyLine, stale, notChecked, unchecked, retired, draft } = page;
  const ofFrontmatter = stale.filter(({ line }) => line < bodyLine);
  return {
    body: withMarks({ text: body, line: bodyLine }, stale),
    notes: [
      ...(retired ? [retiredMark(retired, page)] : []),
      ...(draft ? [DRAFT_MARK] : []),
      ...(unchecked ? [NOTE_MARK] : []),
      ...ofFrontmatter.map((reason) => markOf(reason, "the frontmatter")),
      ...(notChecked ? [notCheckedMark(notChecked)] : []),
    ],
  };
}

/** The reasons whose passages start in the excerpt. */
export function reasonsIn(excerpt: Excerpt, reasons: StaleReason[]): StaleReason[] {
  if (reasons.length === 0) return [];
  const last = lineAt(excerpt, excerpt.text.trimEnd().length);
  return reasons.filter(({ line }) => excerpt.line <= line && line <= last);
}

export function withMarks(excerpt: Excerpt, reasons: StaleReason[]): string {
  const own = reasonsIn(excerpt, reasons);
  if (own.length === 0) return excerpt.text;
  const lines = excerpt.text.split("\n");
  for (const reason of own) {
    const at = reason.line - excerpt.line;
    lines[at] = `${markOf(reason)}\n${lines[at]}`;
  }
  return lines.join("\n");
}

/** Paths, values and subjects are anyone's text. In a code span of one line they cannot become Markdown. */
function codeSpan(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + line + padding + fence;
}

function shortened(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : text;
}
