import { createSecretGuard } from "@codealmanac/secrets";
import { structuredPatch } from "diff";
import type { Edit } from "../../model/edit.js";
import { textIn } from "../../pipeline/redaction.js";

/** Past this many changed lines, finding the shortest difference takes too long to be worth it. */
const MOST_EDITS = 3000;

/** A unified diff, redacted: a page may have held a secret before the run touched it. */
export async function diffOf(edits: Edit[], allowedSecrets: string[]): Promise<string> {
  const guard = createSecretGuard(allowedSecrets);
  const parts: string[] = [];
  for (const { path, before, after } of edits) {
    parts.push(`--- ${before ? `a/${path}` : "/dev/null"}`, `+++ ${after ? `b/${path}` : "/dev/null"}`);
    parts.push(...hunks(await guard.redact(textIn(before)), await guard.redact(textIn(after))));
  }
  return parts.map((part) => `${part}\n`).join("");
}

function hunks(before: string, after: string): string[] {
  const range = (start: number, length: number) => `${length === 0 ? start - 1 : start},${length}`;
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_EDITS });
  return (patch?.hunks ?? [replacement(before, after)]).map(
    ({ oldStart, oldLines, newStart, newLines, lines }) =>
      [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines].join("\n"),
  );
}

function replacement(before: string, after: string) {
  const marked = (text: string, mark: string) =>
    (text ? text.replace(/\n$/, "").split("\n") : []).map((line) => mark + line);
  const [removed, added] = [marked(before, "-"), marked(after, "+")];
  return {
    oldStart: 1,
    oldLines: removed.length,
    newStart: 1,
    newLines: added.length,
    lines: [...removed, ...added],
  };
}
