import { lstat, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { HarnessRequest } from "@codealmanac/core";
import { isPagePath, mayHoldPages, pathIn, withoutExtension } from "@codealmanac/wiki-format/links";
import { splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { decodeText } from "@codealmanac/wiki-format/text";
import { type Document, parseDocument } from "yaml";
import { MARK_KEY, type Mark, proseDigest, readMark } from "./mark.js";

export interface FiledPage {
  /** From the project root. */
  path: string;
  frontmatter: Document;
  body: string;
  mark: Mark;
}

export const isEdited = ({ mark, body }: FiledPage) => mark.prose !== proseDigest(body);

export interface PagesOnDisk {
  /** Every page's bytes, by its path. */
  pages: Map<string, Buffer>;
  /** The stem of everything in the pages folder: a folder's name is an id too, and a link holds its name. */
  names: string[];
  /** The pages that this harness filed, by their source's id. */
  filed: Map<string, FiledPage>;
}

export async function readWiki({
  cwd,
  wikiDir,
  pagesDir,
  dialect,
  signal,
}: HarnessRequest): Promise<PagesOnDisk> {
  const wiki: PagesOnDisk = { pages: new Map(), names: [], filed: new Map() };

  async function readPage(path: string): Promise<void> {
    const bytes = await readFile(join(cwd, path), { signal });
    wiki.pages.set(path, bytes);
    const { yaml, body } = splitFrontmatter(decodeText(bytes)?.text ?? "");
    if (!yaml?.includes(MARK_KEY)) return;
    const frontmatter = parseDocument(yaml);
    const mark = frontmatter.errors.length === 0 ? readMark(frontmatter) : undefined;
    if (mark && !wiki.filed.has(mark.source)) wiki.filed.set(mark.source, { path, frontmatter, body, mark });
  }

  async function walk(folder: string): Promise<void> {
    const entries = await readdir(join(cwd, folder), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = pathIn(folder, entry.name);
      wiki.names.push(withoutExtension(entry.name));
      const canHoldPages = entry.isDirectory() && mayHoldPages({ wikiDir, pagesDir, dialect }, path);
      if (canHoldPages) await walk(path);
      else if (entry.isFile() && isPagePath({ wikiDir, pagesDir, dialect }, path)) await readPage(path);
    }
  }

  if (await isRealFolder(cwd, pagesDir)) await walk(pagesDir);
  return wiki;
}

/** Only ever creates a file, so it cannot write through a link of either kind. */
export async function writePage(
  cwd: string,
  path: string,
  text: string | Buffer,
  replace: boolean,
): Promise<void> {
  const file = join(cwd, path);
  await mkdir(dirname(file), { recursive: true });
  if (replace) await rm(file);
  await writeFile(file, text, { flag: "wx" });
}

/** False when the folder is yet to be made; an error when a link or a file is in the way. */
async function isRealFolder(cwd: string, folder: string): Promise<boolean> {
  let path = "";
  for (const name of folder.split("/")) {
    path += path ? `/${name}` : name;
    const stats = await lstat(join(cwd, path)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!stats) return false;
    if (!stats.isDirectory()) {
      throw new Error(
        `${path} is a ${stats.isSymbolicLink() ? "link" : "file"}; pages need a real folder there`,
      );
    }
  }
  return true;
}
