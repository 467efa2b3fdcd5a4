import { createHash } from "node:crypto";
import { commentCode } from "../terminal/comment-text.js";
import { cost } from "../terminal/run.js";
import { count } from "../terminal/text.js";
import type { Night } from "./ledger.js";

export interface PullFacts {
  changes: { kind: string; path: string }[];
  commits: { id: string; subject: string }[];
  nights: Night[];
}

// These keep the summary to about half of the 65,536 characters that GitHub allows a body.
const MOST_ROWS = 50;
const MOST_CHARACTERS = 200;

const literal = (text: string) =>
  commentCode(
    text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).replace(/\p{Cs}$/u, "")}…` : text,
  );

/** Our part of the pull request's body. */
export function summaryOf({ changes, commits, nights }: PullFacts): string {
  const total = (of: (night: Night) => number) => nights.reduce((sum, night) => sum + of(night), 0);
  const notes = total((night) => night.notes);
  const failed = total((night) => night.failedRuns);
  const unpriced = total((night) => night.runsWithoutCost);
  const read = count(commits.length, "commit") + (notes > 0 ? ` and ${count(notes, "note")}` : "");
  const held = [...new Set(nights.flatMap((night) => night.held))];
  const spending = [
    `${cost(total((night) => night.costUsd))} for ${count(
      total((night) => night.runs),
      "run",
    )} in ${count(nights.length, "update")}.`,
    ...(unpriced > 0 ? [`That leaves out ${count(unpriced, "run")} whose agent reported no cost.`] : []),
    ...(failed > 0 ? [`${count(failed, "run")} failed, and the job's log says why.`] : []),
  ];
  return [
    `An agent folded ${read} into the wiki. Check its pages as you would code. Later updates keep your commits on this branch, and your words in this description.`,
    ...section("Look closely at these", held.map(literal)),
    ...section(
      "Changes",
      changes.map(({ kind, path }) => `${kind} ${literal(path)}`),
    ),
    ...section(
      "Commits",
      commits.map(({ id, subject }) => (subject ? `${id} ${literal(subject)}` : id)),
    ),
    `### Cost\n\n${spending.join(" ")}`,
  ].join("\n\n");
}

function section(heading: string, rows: string[]): string[] {
  if (rows.length === 0) return [];
  const shown = [
    ...rows.slice(0, MOST_ROWS),
    ...(rows.length > MOST_ROWS ? [`and ${rows.length - MOST_ROWS} more`] : []),
  ];
  return [`### ${heading}`, shown.map((row) => `- ${row}`).join("\n")];
}

const END = "<!-- codealmanac:end -->";
// The marks count only at the start of a line, where no quoted text stands.
const SUMMARY =
  /^<!-- codealmanac:summary (\w+) -->\r?\n((?:(?!<!-- codealmanac:).*\r?\n)*)<!-- codealmanac:end -->/gm;

/** A browser saves a body with CRLF, which is no edit. */
const hashOf = (text: string) =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 12);

/** Replaces our earlier summary. One that a reviewer has written in stays, and the new one goes below it. */
export function withSummary(body: string, summary: string): string {
  const inner = `${summary}\n\n`;
  const marked = `<!-- codealmanac:summary ${hashOf(inner)} -->\n${inner}${END}`;
  const ours = [...body.matchAll(SUMMARY)].find(([, hash, text = ""]) => hashOf(text) === hash);
  if (!ours) return body ? `${body}\n\n${marked}` : marked;
  if (ours[1] === hashOf(inner)) return body;
  return body.slice(0, ours.index) + marked + body.slice(ours.index + ours[0].length);
}
