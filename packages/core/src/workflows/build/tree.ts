import { lstatSync } from "node:fs";
import { join } from "node:path";
import { abridged } from "../../model/lists.js";
import { machineMade } from "../../model/machine-made.js";
import { ifPresent } from "../../project/files/if-present.js";

const MOST_LINES = 600;
const MOST_DOCS = 150;

/** A name may hold a line break, which must not start an entry of its own. */
export const shown = (path: string) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);

/** A file, or a folder with all the files below it. */
interface OutlineEntry {
  path: string;
  files: string[];
}

const isFolder = ({ path, files }: OutlineEntry) => files[0] !== path;

function entriesIn(folder: string, files: string[]): OutlineEntry[] {
  const entries = new Map<string, OutlineEntry>();
  for (const file of files) {
    const path = file.slice(0, file.indexOf("/", folder.length) + 1) || file;
    const entry = entries.get(path) ?? { path, files: [] };
    entry.files.push(file);
    entries.set(path, entry);
  }
  return [...entries.values()];
}

function lineOf(entry: OutlineEntry): string {
  const { path, files } = entry;
  if (!isFolder(entry)) return shown(path);
  const step = Math.ceil(files.length / 3);
  const samples = files.filter((_, at) => at % step === 0).map((file) => shown(file.slice(path.length)));
  return `${shown(path)} (${files.length} in all, such as ${samples.join(", ")})`;
}

/** Every file where they fit. Otherwise folders are opened level by level, for as long as there is room. */
export function outline(files: string[]): string {
  const queue = entriesIn("", files);
  const kept: OutlineEntry[] = [];
  let lines = queue.length;
  for (const entry of queue) {
    const inside = isFolder(entry) ? entriesIn(entry.path, entry.files) : [];
    if (inside.length === 0 || lines + inside.length - 1 > MOST_LINES) kept.push(entry);
    else {
      queue.push(...inside);
      lines += inside.length - 1;
    }
  }
  // Only a crowded top folder can overflow, and its folders say more than its files.
  const all = abridged(kept.sort((a, b) => b.files.length - a.files.length).map(lineOf), MOST_LINES);
  return [...all.slice(0, MOST_LINES).sort(), ...all.slice(MOST_LINES)].join("\n");
}

const PROSE =
  /\.(?:mdx?|markdown|rst|adoc|org)$|(?:^|\/)(?:docs?\/.*\.txt|(?:readme|hacking|notes)(?:\.txt)?)$/i;
const BOILERPLATE = /(?:^|\/)(?:licen[cs]e|code.of.conduct|(?:fixtures|testdata)\/)/i;
const REASONED =
  /\b(?:adrs?|rfcs?|decisions?|design|architecture|internals|post-?mortems?|incidents?|hacking)\b/i;

/** The documents, those that are likely to give reasons first. The agent reads them in its copy. */
export function documents(root: string, files: string[]): string {
  const depth = (path: string) => path.split("/").length;
  const rank = (path: string) => (depth(path) === 1 ? 0 : depth(path) + (REASONED.test(path) ? 0 : 100));
  const all = files.filter((path) => PROSE.test(path) && !BOILERPLATE.test(path) && !machineMade(path));
  const lines = all
    .sort((a, b) => rank(a) - rank(b))
    .map((path) => `${shown(path)} (${ifPresent(() => lstatSync(join(root, path)))?.size ?? 0} bytes)`);
  return all.length > 0 ? abridged(lines, MOST_DOCS).join("\n") : "None were found.";
}
