import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Dialect } from "@codealmanac/wiki-format/links";

/** Whose conventions the folder `dir` of the project at `root` follows, as the files around it tell. */
export function dialectOf(root: string, dir: string): Dialect {
  const folder = join(root, dir);
  const beside = (...names: string[]) => names.some((name) => existsSync(join(dirname(folder), name)));
  if (basename(folder) === "openwiki") return "okf";
  if (beside("mkdocs.yml", "mkdocs.yaml")) return "mkdocs";
  if (beside("docusaurus.config.js", "docusaurus.config.ts")) return "docusaurus";
  return "plain";
}
