import { join } from "node:path";
import { type Page, parsePage } from "@codealmanac/wiki-format";
import { createLinkResolver, isPagePath, pageIdOf, topicsPath } from "@codealmanac/wiki-format/links";
import { readTopics } from "@codealmanac/wiki-format/topics";
import { groupBy } from "../model/lists.js";
import { type RetiredPage, retiredPages } from "../project/decisions/retired-pages.js";
import { sameBytes } from "../project/files/disk.js";
import { readIfPresent } from "../project/files/if-present.js";
import type { TreeView } from "../project/files/tree-view.js";
import type { GitProject } from "../project/git-project.js";
import { anchorFindings } from "./anchors.js";
import { type Finding, findingsOf } from "./findings.js";
import { introduced } from "./new-findings.js";

/** The wiki on one side of some edits. */
export interface WikiState {
  files: Map<string, Buffer>;
  /** The paths of the included pages. They may be linked to, and are not judged. */
  included: string[];
  tree: TreeView;
  /** The pages that the edits touch. */
  pages: Page[];
  /** What `retiredIn` has worked out. */
  retired?: Map<string, RetiredPage>;
}

/** A `#` inside a word, which a page needs in order to link to a heading. */
const MAY_NAME_HEADING = /[^\s#]#[^\s#]/;

export function parsePages(project: GitProject, files: Map<string, Buffer>, paths: string[]): Page[] {
  return paths.flatMap((path) => {
    const bytes = files.get(path);
    return bytes && isPagePath(project, path) ? [parsePage(project, path, bytes)] : [];
  });
}

/** What is wrong `after` that was not wrong `before`. `originOf` gives the path that a page had before. */
export async function newFindings(
  project: GitProject,
  before: WikiState,
  after: WikiState,
  originOf: (path: string) => string,
): Promise<Finding[]> {
  const others = parsePages(project, after.files, untouchedAtRisk(before, after)).map((page) => ({
    ...page,
    files: page.files.filter(({ path }) => path.includes(project.wikiDir)),
  }));
  const now = await findingsByPath(project, after, others);
  if (now.size === 0) return [];
  const faulty = others.filter(({ path }) => now.has(path));
  const old = await findingsByPath(project, before, faulty);
  return [...now].flatMap(([current, findings]) => {
    const path = originOf(current);
    const past = { path, bytes: before.files.get(path), findings: old.get(path) ?? [] };
    return introduced(findings, after.files.get(current), past);
  });
}

/** An untouched page can break only when a file comes or goes, or when a page loses a heading that it names. */
function untouchedAtRisk(before: WikiState, after: WikiState): string[] {
  const reshaped =
    before.files.size !== after.files.size || [...before.files.keys()].some((path) => !after.files.has(path));
  if (!reshaped && before.pages.length === 0) return [];
  return [...before.files]
    .filter(([path, bytes]) => sameBytes(bytes, after.files.get(path)))
    .filter(([, bytes]) => reshaped || MAY_NAME_HEADING.test(bytes.toString("latin1")))
    .map(([path]) => path);
}

async function findingsByPath(
  project: GitProject,
  state: WikiState,
  others: Page[],
): Promise<Map<string, Finding[]>> {
  const { files, tree } = state;
  const pages = [...state.pages, ...others];
  const topics = readTopics(files.get(topicsPath(project)));
  const own = await findingsOf({
    layout: project,
    paths: [...files.keys(), ...state.included],
    pages,
    topics,
    tree,
    isRetired: (path) => retiredIn(project, state).has(path),
    textAt: textIn(files),
  });
  return groupBy([...own, ...deadAnchors(project, state, pages)], ({ path }) => path);
}

const textIn = (files: WikiState["files"]) => (path: string) => files.get(path)?.toString();

function namesIn(project: GitProject, { files, included, tree }: WikiState) {
  const paths = new Map<string, string>();
  for (const path of [...included, ...files.keys()]) {
    const id = pageIdOf(project, path);
    if (id !== undefined) paths.set(id, path);
  }
  return { paths, ...createLinkResolver(project, paths.keys(), tree.exists, textIn(files)) };
}

/** An included page is read from the disk. */
export function pageIn(project: GitProject, { files }: WikiState, path: string): Page | undefined {
  const bytes = files.get(path) ?? readIfPresent(join(project.root, path));
  return bytes && parsePage(project, path, bytes);
}

/** Any page may retire another, so the first call for a state parses them all. */
export function retiredIn(project: GitProject, state: WikiState): Map<string, RetiredPage> {
  if (state.retired) return state.retired;
  const names = namesIn(project, state);
  const pages = [...names.paths.values()].flatMap((path) => pageIn(project, state, path) ?? []);
  state.retired = retiredPages(project, pages, { names: () => names, list: () => pages });
  return state.retired;
}

function deadAnchors(project: GitProject, state: WikiState, pages: Page[]): Finding[] {
  const names = namesIn(project, state);
  const parsed = new Map<string, Page | undefined>(pages.map((page) => [page.path, page]));
  function pageAt(path: string): Page | undefined {
    if (!parsed.has(path)) parsed.set(path, pageIn(project, state, path));
    return parsed.get(path);
  }
  const found = anchorFindings(pages, {
    layout: project,
    pageAt,
    outlineOf(from, link) {
      const target = names.resolve(from, link);
      const path = target.kind === "page" ? names.paths.get(target.id) : undefined;
      return path === undefined ? undefined : pageAt(path);
    },
  });
  // As with any other fault, repeating an old one is nothing new.
  return [...new Map(found.map((each) => [`${each.path} ${each.target}`, each])).values()];
}
