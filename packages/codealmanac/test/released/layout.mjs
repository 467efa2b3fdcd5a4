// How a frozen file differs from the one that was on the disk. Freezing and loading both follow this.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Stands for the folder that holds the project (`shop`) and the user's home folder (`home`). */
export const ROOT = "{{ROOT}}";

/** A transcript's lines are padded to this length, so that sync's byte positions hold in any folder. */
const LINE_BYTES = 1024;

export function padLines(text) {
  return text.replace(/^.+$/gm, (line) => line + " ".repeat(LINE_BYTES - 1 - Buffer.byteLength(line)));
}

/** Renames what Git, an agent or codealmanac itself would otherwise obey in this repository. */
export const frozenName = (path) =>
  path.replace(/(^|\/)\./g, "$1dot-").replace(/(AGENTS|CLAUDE|GEMINI)\.md$/, "$&.frozen");

export const realName = (path) => path.replace(/(^|\/)dot-/g, "$1.").replace(/\.frozen$/, "");

export const isBinary = (bytes) => bytes.includes(0);

export const filesBelow = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((path) => statSync(join(dir, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
