// Generated lines between two marks. The first mark has their hash, so that any clone, and any later version, can tell
// whether the team has edited them.

import { type Addition, lineEnding, SetupRefusedError } from "../addition.js";
import { shortHash } from "./jobs.js";

interface StampedLines {
  path: string;
  what: string;
  /** Tells these lines from those of another wiki in the same file. */
  name: string;
  /** Makes the lines, given the rest of the file. It may throw `SetupRefusedError`. */
  linesFor(rest: string): string;
  /** Whether the lines may be added to a file of the team's. */
  sharesFile?: boolean;
}

export function stampedLines({ path, what, name, linesFor, sharesFile }: StampedLines): Addition {
  const opening = `# ${name}: written by setup, which no longer rewrites it once you edit it.`;
  const closing = `# ${name}: end`;
  const pattern = new RegExp(`^${opening} \\((\\w+)\\)\\r?\\n([^]*?)^${closing}(?:\\r?\\n|$)`, "m");
  const isIn = (text: string) => text.includes(opening);
  const untouched = (text: string) => {
    const match = pattern.exec(text);
    if (!match || shortHash((match[2] ?? "").replaceAll("\r\n", "\n")) !== match[1]) return undefined;
    return { before: text.slice(0, match.index), after: text.slice(match.index + match[0].length) };
  };
  return {
    path,
    what,
    isIn,
    isEdited: (text) => isIn(text) && !untouched(text),
    add(text) {
      const old = untouched(text ?? "");
      if (text !== undefined && !old) {
        if (isIn(text)) return text;
        if (!sharesFile) throw new SetupRefusedError(path, "is a file of yours, and setup needs its name");
      }
      const end = lineEnding(text);
      const { before, after } = old ?? { before: text === undefined ? "" : text + end, after: "" };
      const lines = Buffer.from(linesFor(before + after)).toString("latin1");
      return before + `${opening} (${shortHash(lines)})\n${lines}${closing}\n`.replaceAll("\n", end) + after;
    },
    remove(text) {
      const old = untouched(text);
      if (!old) return text;
      const { before, after } = old;
      // One line break was put before lines that were added to a file.
      if (!before) return after.replace(/^\r?\n/, "") || undefined;
      return before.replace(/\r?\n$/, /^[^\r\n]/.test(after) ? "$&" : "") + after;
    },
  };
}
