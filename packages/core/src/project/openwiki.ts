// How to know the folder that the program OpenWiki writes.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";

export const OPENWIKI_DIR = "openwiki";
const SIGNS = ["quickstart.md", "index.md", ".last-update.json"];

export const hasOpenWikiName = (folder: string) => basename(folder) === OPENWIKI_DIR;

/** A folder of that name in `dir` may as well be a program's source, so it must hold a file that OpenWiki writes. */
export const hasOpenWiki = (dir: string) => SIGNS.some((name) => existsSync(join(dir, OPENWIKI_DIR, name)));
