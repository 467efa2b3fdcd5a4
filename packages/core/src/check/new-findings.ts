import { posix } from "node:path";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Finding } from "./findings.js";

/** A file before the edits, under the path that it had then. */
export interface EarlierFile {
  path: string;
  bytes?: Buffer;
  findings: Finding[];
}

const linesOf = (bytes: Buffer | undefined) =>
  ((bytes && decodeText(bytes)?.text) ?? "").split(/\r\n?|\n/).map((line) => line.trim());

/** Those of one file's findings that it did not have before. Line numbers do not count. */
export function introduced(findings: Finding[], bytes: Buffer | undefined, past: EarlierFile): Finding[] {
  const unclaimed = new Set(past.findings);
  const claim = (same: (old: Finding) => boolean) => {
    const old = [...unclaimed].find(same);
    return old !== undefined && unclaimed.delete(old);
  };
  const fresh = findings.filter((now) => {
    if (now.code === "bad-frontmatter") return !isOldSyntax(now, bytes, past);
    return !claim((old) => old.code === now.code && old.target === now.target);
  });
  // A move changes how a relative link is written, or where it leads, but not its last part.
  const lastPart = ({ target = "" }: Finding) => posix.basename(target);
  return fresh.filter(
    (now) =>
      now.path === past.path ||
      now.target === undefined ||
      !claim((old) => old.code === now.code && lastPart(old) === lastPart(now)),
  );
}

/** The parser reports only the first fault, so mending it can uncover another that is just as old. */
function isOldSyntax(
  { code, line, message }: Finding,
  bytes: Buffer | undefined,
  past: EarlierFile,
): boolean {
  const old = past.findings.filter((each) => each.code === code);
  const text = line === undefined ? undefined : linesOf(bytes)[line - 1];
  if (!text || text === "---") return old.some((each) => each.message === message);
  return old.length > 0 && linesOf(past.bytes).includes(text);
}

/** The new lines that name a folder which is gone once the run ends. */
export function privatePathProblems(
  path: string,
  [before, after]: (Buffer | undefined)[],
  privatePaths: string[],
): Problem[] {
  const spellings = privatePaths
    .filter(Boolean)
    .flatMap((dir) => [dir, encodeURI(dir), dir.replaceAll("\\", "/")]);
  const old = new Set(linesOf(before));
  return linesOf(after).flatMap((text, at) => {
    const found = old.has(text) ? undefined : spellings.find((dir) => text.includes(dir));
    if (found === undefined) return [];
    const message = `${found} is private to this run; write paths from the project root`;
    return [{ code: "private-path", path, line: at + 1, message }];
  });
}
