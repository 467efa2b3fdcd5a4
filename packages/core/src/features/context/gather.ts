import { posix } from "node:path";
import type { WikiMark } from "../../model/multi-wiki.js";
import type { IndexView, TermCounts } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { readCode } from "../../project/files/code.js";
import { staysInside } from "../../project/files/paths.js";
import { toTreePath } from "../../project/git-project.js";
import { isNotePath } from "../../project/notes.js";
import { type Retirements, retirementsIn } from "../../read/decisions/retirements.js";
import { pagesMentioning } from "../../read/mentions.js";
import { openNamedFiles } from "../../read/named-files.js";
import type { OpenedWiki } from "../../read/open.js";
import { meaningsOf } from "../../read/typed-paths.js";
import { tellsOfThePast } from "../stale/past-pages.js";
import type { Interest, ScoredCandidate } from "./relevance.js";
import { type RetiredMatch, withoutRetired } from "./successors.js";

interface GatherRequest {
  cwd: string;
  query: string;
  /** As they were typed. */
  files: string[];
  counts?: TermCounts;
}

/** The pages of one wiki that may bear on a request. */
export interface Gathered {
  ports: Ports;
  wiki: OpenedWiki;
  interest: Interest;
  candidates: ScoredCandidate[];
  /** The pages that would bear on it, if they still held. */
  retired: RetiredMatch[];
  /** Given when sections must say which wiki they are from. */
  markOf?(id: string): WikiMark;
}

const FILLER =
  /\b(?:how|why|what|when|where|which|does|did|the|and|for|are|can|should|this|that|with|works?)\b/g;
/** A changelog names nearly everything, and tells how it once was. */
const WEIGHT_OF_THE_PAST = 0.5;
const MOST_FILES = 50;
const MOST_HITS = 6;
const MOST_PAGES = 40;

export async function gatherCandidates(
  ports: Ports,
  wiki: OpenedWiki,
  sought: GatherRequest,
): Promise<Gathered> {
  const { cwd, query } = sought;
  const { root, tree } = wiki.project;
  const typed = sought.files.slice(0, MOST_FILES);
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
  const named = typed.length > 0 ? await openNamedFiles(ports.repository, wiki.project) : undefined;
  const { candidates, retired } = await ports.index.read(wiki, (view) => {
    const citing = typed.flatMap((file) => pagesMentioning(wiki, view, cwd, file, named));
    const retirements = retirementsIn(wiki, view);
    const found = candidatesIn(view, retirements, citing, sought, interest).map((each) => ({
      ...each,
      ...(tellsOfThePast(wiki.project, each.page) && {
        score: each.score * WEIGHT_OF_THE_PAST,
        focus: each.focus * WEIGHT_OF_THE_PAST,
      }),
      unchecked: isNotePath(wiki.project, each.page.path) || undefined,
    }));
    return withoutRetired(view, retirements, found);
  });
  return { ports, wiki, interest, candidates, retired };
}

function candidatesIn(
  view: IndexView,
  retirements: Retirements,
  citing: string[],
  { query: text, counts }: GatherRequest,
  { files }: Interest,
): ScoredCandidate[] {
  const search = (limit: number) => view.search({ text, includeArchive: false, limit, counts });
  const first = text.trim() ? search(MOST_HITS) : [];
  // Retired pages must not crowd out those that hold.
  const retiredHits = first.filter(({ path }) => retirements.has(path)).length;
  const hits = retiredHits > 0 ? search(MOST_HITS + retiredHits) : first;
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
    // A page that cites few files is more about each of them.
    const focus = cited.has(path) ? 1 / Math.log2(2 + page.files.length / 4) : 0;
    return [{ page, score: hit?.score ?? 0, focus, heading: hit?.heading }];
  });
}
