import type { Page } from "@codealmanac/wiki-format";
import { parsePage } from "@codealmanac/wiki-format";
import { isPagePath, topicsPath } from "@codealmanac/wiki-format/links";
import { readTopics } from "@codealmanac/wiki-format/topics";
import type { Problem, Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import type { Repository } from "../ports/repository.js";
import { sameBytes } from "../project/files/disk.js";
import { type TreeView, viewTree } from "../project/files/tree-view.js";
import { type GitProject, ignoredIn } from "../project/git-project.js";
import { correctionProblems } from "./corrections.js";
import { type Finding, findingsOf } from "./findings.js";
import { instructionProblems, nameProblems } from "./names.js";
import { introduced, privatePathProblems } from "./new-findings.js";
import { droppedSources, reasonsToReview } from "./review.js";
import { revisionsOf } from "./revisions.js";

interface CheckInput {
  repository: Repository;
  project: GitProject;
  /** The pages and topics.yaml before the edits. */
  wiki: Map<string, Buffer>;
  edits: Edit[];
  privatePaths: string[];
  /** The texts of the corrections that the user makes with these edits. */
  corrections?: string[];
}

/** The wiki on one side of the edits. */
interface WikiState {
  files: Map<string, Buffer>;
  tree: TreeView;
  /** The pages that the edits touch. */
  pages: Page[];
}

const CONVENTIONS = "almanac/README.md";

/** Judges only what the edits introduce: a wiki's old defects never block. */
export async function checkEdits(
  input: CheckInput,
): Promise<{ errors: Problem[]; review: Problem[]; warnings: Warning[] }> {
  const { repository, project, wiki, edits, privatePaths } = input;
  const files = new Map(wiki);
  for (const { path, after } of edits) {
    if (after) files.set(path, after);
    else files.delete(path);
  }
  const changed = edits.map(({ path }) => path).filter((path) => !sameBytes(wiki.get(path), files.get(path)));
  const side = (held: Map<string, Buffer>): WikiState => ({
    files: held,
    tree: viewTree(repository, project, new Map(changed.map((path) => [path, held.has(path)]))),
    pages: parsePages(project, held, changed),
  });
  const [before, after] = [side(wiki), side(files)];
  const revisions = revisionsOf(before.pages, after.pages);
  const origins = new Map(revisions.map((each) => [each.after?.path, each.before.path]));
  const originOf = (path: string) => origins.get(path) ?? path;

  const findings = await newFindings(project, before, after, originOf);
  const written = changed.filter(
    (path) => files.has(path) && (isPagePath(project, path) || path === topicsPath(project)),
  );
  const added = after.pages.map(({ path }) => path).filter((path) => !wiki.has(path));
  const errors: Problem[] = [
    ...findings
      .filter(({ severity }) => severity === "error")
      .map(({ code, path, line, message }) => ({ code, path, line, message })),
    ...written.flatMap((path) => [
      ...privatePathProblems(path, [wiki.get(originOf(path)), files.get(path)], privatePaths),
      ...instructionProblems(path, !wiki.has(path)),
    ]),
    ...correctionProblems(before.pages, after.pages, input.corrections ?? []),
    ...added.flatMap((path) => nameProblems(path, before.tree, after.tree, [...files.keys()])),
    ...[...(await ignoredIn(repository, project, added))].map((path) => ({
      code: "ignored-page",
      path,
      message: `Git ignores ${path}, so it would never be committed; choose another name or folder`,
    })),
  ];

  const review = revisions.flatMap(reasonsToReview);
  if (changed.includes(CONVENTIONS)) {
    const message = `${CONVENTIONS} is changed, and every later agent is given it; apply the run only if that is meant`;
    review.push({ code: "conventions-changed", path: CONVENTIONS, message });
  }
  const warnings = findings
    .filter(({ severity }) => severity === "warning")
    .map(({ code, path, message }) => ({ code, message: `${path}: ${message}` }));
  return {
    errors,
    review,
    warnings: [...revisions.flatMap((each) => droppedSources(each, after.tree)), ...warnings],
  };
}

function parsePages(project: GitProject, files: Map<string, Buffer>, paths: string[]): Page[] {
  return paths.flatMap((path) => {
    const bytes = files.get(path);
    return bytes && isPagePath(project, path) ? [parsePage(project, path, bytes)] : [];
  });
}

async function newFindings(
  project: GitProject,
  before: WikiState,
  after: WikiState,
  originOf: (path: string) => string,
): Promise<Finding[]> {
  const judge = async ({ files, tree, pages }: WikiState, others: Page[]) => {
    const topics = readTopics(files.get(topicsPath(project)));
    const wiki = { layout: project, paths: files.keys(), pages: [...pages, ...others], topics, tree };
    const byPath = new Map<string, Finding[]>();
    for (const found of await findingsOf(wiki))
      byPath.set(found.path, [...(byPath.get(found.path) ?? []), found]);
    return byPath;
  };
  // An untouched page can break only when a file comes or goes.
  const [had, has] = [[...before.files.keys()], after.files];
  const reshaped = had.length !== has.size || had.some((path) => !has.has(path));
  const untouched = reshaped ? had.filter((path) => sameBytes(before.files.get(path), has.get(path))) : [];
  const others = parsePages(project, has, untouched).map((page) => ({
    ...page,
    files: page.files.filter(({ path }) => path.includes(project.wikiDir)),
  }));

  const now = await judge(after, others);
  if (now.size === 0) return [];
  const old = await judge(
    before,
    others.filter(({ path }) => now.has(path)),
  );
  return [...now].flatMap(([current, findings]) => {
    const path = originOf(current);
    return introduced(findings, has.get(current), {
      path,
      bytes: before.files.get(path),
      findings: old.get(path) ?? [],
    });
  });
}
