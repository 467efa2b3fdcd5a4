import { isAbsolute, posix } from "node:path";
import {
  isBelow,
  isForeign,
  isPagePath,
  namesMarkdown,
  pageIdOf,
  pathIn,
} from "@codealmanac/wiki-format/links";
import { instructionProblems, nameProblems } from "../../check/names.js";
import { AlmanacError } from "../../model/errors.js";
import type { Repository } from "../../ports/repository.js";
import { viewTree } from "../../project/files/tree-view.js";
import { ignoredIn } from "../../project/git-project.js";
import type { Project } from "../../project/project.js";
import { meaningsOf } from "../../read/typed-paths.js";
import type { OrganiseSession } from "./session.js";

/** The path that a new name means. It is an id, unless it starts as only a path does. */
export function destinationOf(project: Project, cwd: string, from: string, typed: string): string {
  const { root, wikiDir, pagesDir } = project;
  const name = typed.replaceAll("\\", "/").normalize("NFC");
  let path = isBelow(wikiDir, name) ? posix.join(name) : posix.join(pagesDir, name);
  if (isAbsolute(name) || /^\.\.?(?:\/|$)/.test(name)) path = meaningsOf(root, cwd, name)[0] ?? name;

  if (/(?:^|\/)\.\.?$|\/$/.test(name)) path = posix.join(path, posix.basename(from));
  else if (!(isForeign(project) ? namesMarkdown(path) : /\.md$/i.test(path))) {
    // Where a folder's README has the folder's id, it stays a README.
    const standsForFolder = wikiDir === "almanac" && from.endsWith("/README.md") && !path.endsWith("/README");
    path += standsForFolder ? "/README.md" : /\.mdx$/i.test(from) ? ".mdx" : ".md";
  }
  if (name.trim() !== "" && isPagePath(project, path)) return path;
  const fault = isBelow(pagesDir, path) ? "is empty, hidden or reserved" : `is outside ${pagesDir}/`;
  throw new AlmanacError("bad-name", `${JSON.stringify(typed)} ${fault}, so it would be no page`, {
    hint: "Give the page's new id, such as guides/retries.",
  });
}

/** Refuses a move that would overwrite a file, or give a name that a run may not give. */
export async function requireFree(
  repository: Repository,
  { project, pages }: OrganiseSession,
  from: string,
  to: string,
) {
  if (from === "almanac/README.md")
    throw new AlmanacError("usage", `${from} marks the folder as a wiki, so it cannot be moved`);
  if (project.dialect === "mdbook" && from === pathIn(project.siteDir ?? project.wikiDir, "SUMMARY.md"))
    throw new AlmanacError("usage", `mdBook needs ${from} to build the book, so it cannot be moved`);
  const before = viewTree(repository, project, new Map());
  const others = pages.filter(({ path }) => path !== from);
  const twin = others.find(({ id }) => id === pageIdOf(project, to))?.path;
  if (twin || before.entries(posix.dirname(to)).has(posix.basename(to))) {
    throw new AlmanacError("page-exists", `${twin ?? to} is there already, so nothing was moved`, {
      hint: "Choose another name.",
    });
  }
  const after = viewTree(repository, project, new Map([from, to].map((path) => [path, path === to])));
  const all = [...others.map(({ path }) => path), to];
  const [problem] = [...instructionProblems(to, true), ...nameProblems(to, before, after, all)];
  if (problem) throw new AlmanacError(problem.code, problem.message, { paths: [to] });
  if ((await ignoredIn(repository, project, [to])).size > 0) {
    throw new AlmanacError("ignored-page", `Git ignores ${to}, so it would never be committed`, {
      hint: "Choose another name or folder.",
    });
  }
}
