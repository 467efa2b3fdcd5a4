import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { PAGES } from "../../../../test-support/wiki.js";

/** Every file and link outside `.git`. latin1 keeps each byte. */
export function filesOf(folder, below = "", found = {}) {
  for (const name of readdirSync(folder.path(below)).sort()) {
    const path = below + name;
    if (path === ".git") continue;
    const stats = lstatSync(folder.path(path));
    if (stats.isDirectory()) filesOf(folder, `${path}/`, found);
    else if (stats.isSymbolicLink()) found[path] = { link: readlinkSync(folder.path(path)) };
    else found[path] = { text: readFileSync(folder.path(path), "latin1"), mode: stats.mode & 0o777 };
  }
  return found;
}

export const isPage = (path) => path.startsWith(`${PAGES}/`) && path.endsWith(".md");

export const pagesOf = (folder) =>
  Object.entries(filesOf(folder)).flatMap(([path, { link }]) => (isPage(path) && !link ? [path] : []));

export const linesOf = (text = "") => text.split(/\r?\n/).filter(Boolean);

export const snapshot = (repo) => ({
  files: filesOf(repo),
  index: linesOf(repo.git("ls-files", "--stage")),
  refs: linesOf(repo.git("show-ref")),
  head: repo.read(".git/HEAD"),
  config: repo.read(".git/config"),
  hooks: repo.has(".git/hooks/pre-commit"),
});
