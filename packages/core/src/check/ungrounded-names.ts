import { identifiersIn } from "@codealmanac/staleness/names";
import { lastVerified, parsePage } from "@codealmanac/wiki-format";
import { isPagePath } from "@codealmanac/wiki-format/links";
import type { Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { shortList } from "../model/lists.js";
import type { Repository } from "../ports/repository.js";
import { absentFromCode } from "../project/files/code.js";
import type { GitProject } from "../project/git-project.js";

const MOST_NAMED = 12;

/**
 * The identifiers that the edits bring to a page, and that are in neither the code nor `given`. Some are
 * invented and some belong to outside APIs, so this never blocks.
 */
export async function ungrounded(
  repository: Repository,
  project: GitProject,
  edits: Edit[],
  given: string[],
): Promise<Warning[]> {
  const pages = edits.filter(({ path }) => isPagePath(project, path));
  const namedIn = (path: string, bytes?: Buffer) => {
    const page = bytes && parsePage(project, path, bytes);
    return page
      ? identifiersIn(page.body).map(({ name, line }) => ({ name, line: line + page.bodyLine - 1 }))
      : [];
  };
  // Setting `verified` vouches for every name on the page, and would hide one that has left the code.
  const verifiedIn = (path: string, bytes?: Buffer) =>
    bytes && lastVerified(parsePage(project, path, bytes).frontmatter);
  const vouched = new Set(
    pages
      .filter(({ path, before, after }) => before && verifiedIn(path, before) !== verifiedIn(path, after))
      .map(({ path }) => path),
  );
  const known = new Set(pages.flatMap(({ path, before }) => namedIn(path, before)).map(({ name }) => name));
  for (const text of given) for (const word of text.match(/[\w$]+/g) ?? []) known.add(word);
  const fresh = pages.map(({ path, after }) => ({
    path,
    names: namedIn(path, after).filter(({ name }) => !known.has(name) || vouched.has(path)),
  }));
  const sought = [...new Set(fresh.flatMap(({ names }) => names.map(({ name }) => name)))];
  const nowhere = await absentFromCode(repository, project.tree, sought);

  return fresh.flatMap(({ path, names }) => {
    const absent = names.filter(({ name }) => nowhere.has(name));
    const listed = [
      ...new Map(absent.toReversed().map(({ name, line }) => [name, `${name} (line ${line})`])).values(),
    ].reverse();
    if (listed.length === 0) return [];
    const what = vouched.has(path)
      ? "is marked verified, but names what is not in the code"
      : "names what is in neither the code nor the sources";
    const message = `${path} ${what}: ${shortList(listed, MOST_NAMED)}`;
    return [{ code: "ungrounded", message }];
  });
}
