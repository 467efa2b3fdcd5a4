// Whose conventions a folder of Markdown follows, as the files in and around it tell. Every read asks, so this lists
// a few folders, reads at most a few small files, and loads no YAML or TOML parser.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import {
  type Conventions,
  type ForeignFolder,
  frontmatterTextOf,
  isAtOrBelow,
  pathBelow,
  pathIn,
} from "@codealmanac/wiki-format/links";
import { AlmanacError, hasCode, messageOf } from "../model/errors.js";
import { hasOpenWikiName, OPENWIKI_DIR } from "./openwiki.js";

/** One folder on the way from the Markdown up to the project root. */
interface Folder {
  /** From the project root. */
  dir: string;
  names: string[];
  /** The text of a file, by its path from this folder. It is empty when there is no such file. */
  read(path: string): string;
  below(name: string): Folder;
}

/** Says whether `folder` is the home of a site that holds the folder `dir`. */
type Sign = (folder: Folder, dir: string) => Conventions | undefined;

/** The folder that a setting in a site's config names, from the project root. */
function namedFolder({ dir }: Folder, config: string, setting: RegExp, otherwise: string): string {
  const written = setting.exec(config)?.[1]?.trim() || otherwise;
  return posix.join(dir, written.replaceAll("\\", "/")).replace(/\/$/, "");
}

const mkdocs: Sign = (folder, dir) => {
  const name = folder.names.find((each) => /^mkdocs\.ya?ml$/.test(each));
  if (!name) return undefined;
  const siteDir = namedFolder(
    folder,
    folder.read(name),
    /^\uFEFF?docs_dir:[ \t]*["']?([^"'#\r\n]*)/m,
    "docs",
  );
  return isAtOrBelow(siteDir, dir) ? { dialect: "mkdocs", siteDir } : undefined;
};

const mdbook: Sign = (folder, dir) => {
  if (!folder.names.includes("book.toml")) return undefined;
  const siteDir = namedFolder(folder, folder.read("book.toml"), /^src[ \t]*=[ \t]*["']([^"']*)/m, "src");
  return isAtOrBelow(siteDir, dir) || folder.dir === dir ? { dialect: "mdbook", siteDir } : undefined;
};

const docusaurusConfig = ({ names }: Folder) => names.find((name) => name.startsWith("docusaurus.config."));

/** A site in `website/` often takes its pages from a folder beside it, and then its config names that folder. */
const docusaurus: Sign = (folder, dir) => {
  if (docusaurusConfig(folder)) return { dialect: "docusaurus", siteDir: folder.dir };
  const site = folder.names.includes("website") ? folder.below("website") : undefined;
  const config = site && docusaurusConfig(site);
  const top = pathBelow(folder.dir, dir)?.split("/")[0];
  if (!site || !config || !top || !site.read(config).includes(`../${top}`)) return undefined;
  return { dialect: "docusaurus", siteDir: site.dir };
};

/** `okf_version` is optional. A bundle without it is known by an index that holds only headings and described links. */
const okf: Sign = (folder) => {
  const found: Conventions = { dialect: "okf", siteDir: folder.dir };
  if (hasOpenWikiName(folder.dir)) return found;
  if (!folder.names.includes("index.md")) return undefined;
  const index = folder.read("index.md");
  if (/^okf_version:/m.test(frontmatterTextOf(index))) return found;
  return listsConcepts(folder, index) ? found : undefined;
};

const INDEX_ENTRY = /^[*-] \[.*?\]\(([^()]+)\)/;
const MAX_INDEX_DEPTH = 4;

/** Whether `index` is a bare list of links, the first of which leads to a page with a `type`, or to a like list. */
function listsConcepts(folder: Folder, index: string, base = ".", depth = 0): boolean {
  const entries = index.split(/\r?\n/).filter((line) => line.trim() !== "" && !/^\uFEFF?#/.test(line));
  const first = INDEX_ENTRY.exec(entries[0] ?? "")?.[1];
  if (!first || depth > MAX_INDEX_DEPTH || !entries.every((line) => INDEX_ENTRY.test(line))) return false;
  const path = posix.join(first.startsWith("/") ? "." : base, first.replace(/\/$/, "/index.md"));
  if (!path.endsWith(".md") || path.startsWith("../")) return false;
  const text = folder.read(path);
  if (posix.basename(path) === "index.md") return listsConcepts(folder, text, posix.dirname(path), depth + 1);
  return /^type:/m.test(frontmatterTextOf(text));
}

const jekyll: Sign = ({ dir, names }) =>
  names.some((name) => /^_config\.ya?ml$/.test(name)) ? { dialect: "jekyll", siteDir: dir } : undefined;

const SIGNS = [mkdocs, docusaurus, mdbook, okf, jekyll];

/** Where a repository usually keeps a site. Searching every folder for one would slow each read. */
const USUAL_HOMES = ["docs", "doc", "book", "website", "site", "documentation", OPENWIKI_DIR];

/** The conventions of the folder `dir` of the project at `root`, and of the sites in its usual places. */
export function conventionsOf(root: string, dir: string): Conventions {
  const own = nearestConventions(root, dir);
  const sites = own.dialect === "plain" ? sitesIn(root, dir, 2) : [];
  return sites.length > 0 ? { ...own, sites } : own;
}

function sitesIn(root: string, outer: string, depth: number): ForeignFolder[] {
  const homes = depth > 0 ? folderAt(root, outer).names.filter((name) => USUAL_HOMES.includes(name)) : [];
  return homes.flatMap((name) => {
    const dir = pathIn(outer, name);
    const found = nearestConventions(root, dir);
    return found.dialect === "plain" ? sitesIn(root, dir, depth - 1) : { dir, ...found };
  });
}

function nearestConventions(root: string, dir: string): Conventions {
  if (hasOpenWikiName(join(root, dir))) return { dialect: "okf", siteDir: dir };
  const site = nearestSite(root, dir);
  if (site?.dialect === "okf") return outermostBundle(root, site.siteDir ?? dir);
  return site ?? { dialect: "plain" };
}

const parentOf = (dir: string) => (dir === "." || dir.startsWith("..") ? undefined : posix.dirname(dir));

/** The first site or bundle that holds `dir`, on the way up to the project root. */
function nearestSite(root: string, dir: string): Conventions | undefined {
  for (let at: string | undefined = dir; at !== undefined; at = parentOf(at)) {
    const folder = folderAt(root, at);
    for (const sign of SIGNS) {
      const found = sign(folder, dir);
      if (found) return found;
    }
  }
  return undefined;
}

/** Each folder of a bundle may have an index, so its root is the last one upward from `dir` that does. */
function outermostBundle(root: string, dir: string): Conventions {
  const parent = parentOf(dir);
  if (parent !== undefined && okf(folderAt(root, parent), dir)) return outermostBundle(root, parent);
  return { dialect: "okf", siteDir: dir };
}

/** A folder that cannot be listed is no sign. The sweep of the pages reports it, if it may hold any. */
function namesIn(root: string, dir: string): string[] {
  try {
    return readdirSync(join(root, dir));
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP")) return [];
    throw error;
  }
}

/** `health` reports a page that cannot be read. Nothing else would report a site's config, which decides how all are read. */
function textOf(root: string, path: string): string {
  try {
    return readFileSync(join(root, path), "utf8");
  } catch (cause) {
    if (path.endsWith(".md") || hasCode(cause, "ENOENT", "ENOTDIR", "EISDIR")) return "";
    throw new AlmanacError("wiki-unreadable", `cannot read ${path}: ${messageOf(cause)}`, {
      hint: "It says how the site's pages are read. Make it a file that you have permission to read.",
      cause,
    });
  }
}

function folderAt(root: string, dir: string): Folder {
  return {
    dir,
    names: namesIn(root, dir),
    read: (path) => textOf(root, pathIn(dir, path)),
    below: (name) => folderAt(root, pathIn(dir, name)),
  };
}
