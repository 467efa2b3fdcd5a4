// A bundle's files lie anywhere in its folder, so an export lists them. The next one then removes just those, and
// what the user has added stays.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { refusal } from "./folder.js";

const LIST = ".codealmanac-export";

export const isBundleExport = (dir: string) => existsSync(join(dir, LIST));

/** Replaces an earlier export's files with these. Their paths are from `dir`. */
export function writeBundle(dir: string, files: Map<string, string>): void {
  mkdirSync(dir, { recursive: true });
  const listed = isBundleExport(dir) ? readFileSync(join(dir, LIST), "utf8").split(/\r?\n/) : [];
  const earlier = new Set(listed.filter((path) => /\.md$|^topics\.yaml$/.test(path) && staysIn(dir, path)));
  for (const path of files.keys()) {
    if (!staysIn(dir, path)) throw refusal(dir, `has a link above ${path} that leads out of it`);
    if (!earlier.has(path) && lstatSync(join(dir, path), { throwIfNoEntry: false }))
      throw refusal(dir, `holds ${path}, which no export wrote`);
  }
  const list = (paths: Iterable<string>) => {
    rmSync(join(dir, LIST), { force: true });
    writeFileSync(join(dir, LIST), `${[...paths].sort().join("\n")}\n`);
  };
  // First, so that an interrupted export is known as one.
  list(new Set([...earlier, ...files.keys()]));
  for (const path of earlier) rmSync(join(dir, path), { force: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  list(files.keys());
}

function staysIn(dir: string, path: string): boolean {
  let above = dirname(join(dir, path));
  while (!existsSync(above)) above = dirname(above);
  return join(realpathSync(above), sep).startsWith(join(realpathSync(dir), sep));
}
