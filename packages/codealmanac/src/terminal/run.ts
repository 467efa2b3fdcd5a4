import type { Run } from "@codealmanac/core";
import { duration } from "./progress.js";
import { count, type Line, oneLine, styled } from "./text.js";

const FATES: Partial<Record<Run["status"], string>> = { done: "changed", undone: "restored" };
const COLOURS = { added: "green", modified: "yellow", deleted: "red" } as const;

export const cost = (usd: number) => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;

function changeLines(run: Run): Line[] {
  return run.changes.map(({ kind, path }) => ["  ", styled(COLOURS[kind], kind.padEnd(9)), path]);
}

/** One line: how the run ended, and what it took. */
export function outcomeLine(run: Run): Line {
  const files = count(run.changes.length, "file");
  const facts = [
    run.changes.length === 0 ? "no changes" : `${files} ${FATES[run.status] ?? "not applied"}`,
    run.finishedAt && duration(Date.parse(run.finishedAt) - Date.parse(run.startedAt)),
    run.costUsd !== undefined && cost(run.costUsd),
    run.commit && run.status === "done" && `committed as ${run.commit.slice(0, 7)}`,
  ];
  return [styled("bold", `Run ${run.id} ${run.status}`), `: ${facts.filter(Boolean).join(", ")}`];
}

export function runLines(run: Run): Line[] {
  return [...(run.summary ? [run.summary.trim(), ""] : []), ...changeLines(run), outcomeLine(run)];
}

export function runRow(run: Run): Line {
  const started = new Date(run.startedAt);
  const local = new Date(started.getTime() - started.getTimezoneOffset() * 60_000);
  const what = oneLine(`${run.workflow} ${run.inputs.join(" ")}${run.wikiDir ? ` in ${run.wikiDir}/` : ""}`);
  return [
    styled("bold", run.id),
    `  ${local.toISOString().slice(0, 16).replace("T", " ")}  ${run.status.padEnd(9)}  ${what}`,
    styled("dim", `  (${run.harness}${run.error ? `, ${run.error.code}` : ""})`),
  ];
}

export function diffLines(diff: string): Line[] {
  const paint = (line: string): Line => {
    if (/^(---|\+\+\+) |^@@ /.test(line)) return [styled("bold", line)];
    return /^[-+]/.test(line) ? [styled(line.startsWith("+") ? "green" : "red", line)] : line;
  };
  return diff.split(/\r?\n/).slice(0, -1).map(paint);
}
