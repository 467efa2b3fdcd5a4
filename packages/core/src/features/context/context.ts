import { posix } from "node:path";
import { AlmanacError } from "../../model/errors.js";
import { tokensIn } from "../../model/tokens.js";
import type { IndexView } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { readCode } from "../../project/files/code.js";
import { isBelow, staysInside } from "../../project/files/paths.js";
import { locateGitProject, toProjectPath, toTreePath } from "../../project/git-project.js";
import { isNotePath } from "../../project/notes.js";
import { pagesMentioning } from "../../read/mentions.js";
import { type OpenWiki, openWiki } from "../../read/open.js";
import { meaningsOf } from "../../read/typed-paths.js";
import { marksOf } from "../stale/marks.js";
import { pack } from "./pack.js";
import { type Candidate, type Interest, type Ranked, rankSections } from "./relevance.js";
import { type Context, contextText } from "./text.js";

export interface ContextRequest {
  cwd: string;
  query?: string;
  /** Files or folders about to be touched. With neither these nor `query`, the uncommitted changes. */
  files?: string[];
  /** In estimated tokens. */
  budget?: number;
}

const DEFAULT_BUDGET = 1500;
const FILLER =
  /\b(?:how|why|what|when|where|which|does|did|the|and|for|are|can|should|this|that|with|works?)\b/g;
const MOST_FILES = 50;
const MOST_PAGES = 40;
const MOST_SECTIONS = 24;

/** What to know before touching something: the best sections, within a budget. */
export async function context(ports: Ports, request: ContextRequest): Promise<Context> {
  const { query = "", budget = DEFAULT_BUDGET } = request;
  if (!Number.isInteger(budget) || budget < 1) {
    throw new AlmanacError("usage", "the budget must be a whole number of tokens, from 1 up");
  }
  const wiki = await openWiki(ports, request.cwd);
  const { root, tree } = wiki.project;
  const named = query.trim() !== "" || (request.files ?? []).length > 0;
  const cwd = named ? request.cwd : root;
  const typed = (named ? (request.files ?? []) : await changedFiles(ports, root)).slice(0, MOST_FILES);

  const files = typed
    .flatMap((file) => meaningsOf(root, cwd, file))
    .filter(staysInside)
    .map((path) => {
      const code = tree ? readCode(tree, toTreePath({ ...wiki.project, tree }, path)) : "";
      return { path, code: new Set(code.match(/[\w$]+/g)) };
    });
  const interest: Interest = {
    words:
      query
        .toLowerCase()
        .replace(FILLER, " ")
        .match(/[\p{L}\p{N}_]{3,}/gu) ?? [],
    files,
  };
  const candidates = await ports.index.read(wiki, (view) => {
    const citing = typed.flatMap((file) => pagesMentioning(wiki, view, cwd, file));
    return candidatesIn(view, citing, query, interest).map((each) => ({
      ...each,
      unchecked: isNotePath(wiki.project, each.page.path) || undefined,
    }));
  });
  const ranked = rankSections(candidates, interest).slice(0, MOST_SECTIONS);
  const found = await packWithMarks(ports, wiki, ranked, budget);
  const { sections } = found;
  if (sections.length > 0) return found;
  if (ranked.length > 0) return { sections, note: "Pages match, but none fits the budget. Raise it." };
  if (!named && typed.length === 0)
    return { sections, note: "There are no uncommitted changes. Give words or files." };
  return { sections, note: query.trim() ? "No page matches." : "No page cites these files." };
}

async function changedFiles(ports: Ports, root: string): Promise<string[]> {
  const project = await locateGitProject(ports, root);
  const changed = await ports.repository.uncommitted(project.tree, toTreePath(project, "."));
  return changed
    .map((path) => toProjectPath(project, path))
    .filter((path) => !isBelow(project.wikiDir, path));
}

function candidatesIn(view: IndexView, citing: string[], text: string, { files }: Interest): Candidate[] {
  const hits = text.trim() ? view.search({ text, includeArchive: false, limit: 6 }) : [];
  // Where very many pages cite the files, those that speak of them most are enough.
  const names = files.map(({ path }) => posix.basename(path)).join(" ");
  const best =
    citing.length > MOST_PAGES
      ? view.search({ text: names, paths: citing, includeArchive: false, limit: MOST_PAGES })
      : [];
  const cited = new Set([...best.map(({ path }) => path), ...citing].slice(0, MOST_PAGES));
  return [...new Set([...hits.map(({ path }) => path), ...cited])].flatMap((path) => {
    const page = view.page(path);
    if (!page || page.archived) return [];
    const hit = hits.find((each) => each.path === path);
    const found = hit ? (hit.score / (hits[0]?.score || 1)) ** 2 : 0;
    // A page that cites few files is more about each of them.
    const focus = cited.has(path) ? 1 / Math.log2(2 + page.files.length / 4) : 0;
    return [{ page, weight: found + focus, heading: hit?.heading }];
  });
}

/** Judging is the costly part, so a first packing without marks finds the few pages that are worth it. */
async function packWithMarks(
  ports: Ports,
  wiki: OpenWiki,
  ranked: Ranked[],
  budget: number,
): Promise<Context> {
  const unmarked = pack(ranked, new Map(), budget);
  const ids = new Set(unmarked.map(({ id }) => id));
  const chosen = ranked.filter(({ page }) => ids.has(page.id));
  const { reasons, notChecked } = await marksOf(ports, wiki, [
    ...new Set(chosen.map(({ page }) => page.path)),
  ]);
  if (!notChecked && [...reasons.values()].every((own) => own.length === 0)) return { sections: unmarked };
  const room = budget - tokensIn(contextText({ sections: [], notChecked }));
  return { sections: pack(chosen, reasons, room), ...(notChecked && { notChecked }) };
}
