import type { StaleReason } from "../stale/model.js";
import { type DiffFile, placeableLines, placeIn } from "./diff.js";
import type { CodePlace } from "./model.js";

/** The line of the diff that put a passage in doubt: where its name or value went, or else the file's first change. */
export function placeOfReason(reason: StaleReason, diff: Map<string, DiffFile>): CodePlace | undefined {
  const file = diff.get(reason.renamedTo ?? reason.file ?? reason.target);
  if (!file) return undefined;
  const lines = placeableLines(file);
  const word = (reason.identifiers?.[0] ?? reason.target).toLowerCase();
  const naming = lines.filter(({ text }) => text.toLowerCase().includes(word));
  const { now } = reason;
  const at =
    naming.find(({ mark, text }) => mark === "+" && now && text.includes(now)) ??
    naming.find(({ mark }) => mark === "-") ??
    naming[0] ??
    lines[0];
  return at && placeIn(file, at);
}
