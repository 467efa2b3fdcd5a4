import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes the folder hold these reports, given by file name, and nothing else. */
export function writeReports(dir, reports) {
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  for (const [name, text] of Object.entries(reports)) writeFileSync(join(dir, name), text);
}

/** The names of the files that `writeReports` would add, change or delete. */
export function outdatedReports(dir, reports) {
  const saved = existsSync(dir) ? readdirSync(dir) : [];
  const textOf = (name) =>
    saved.includes(name) ? readFileSync(join(dir, name), "utf8").replaceAll("\r\n", "\n") : undefined;
  return [...new Set([...saved, ...Object.keys(reports)])]
    .filter((name) => textOf(name) !== reports[name])
    .sort();
}
