import { AlmanacError } from "../../model/errors.js";
import { tokensIn } from "../../model/tokens.js";
import type { Ports } from "../../ports/ports.js";
import { isBelow } from "../../project/files/paths.js";
import { locateGitProject, toProjectPath, toTreePath } from "../../project/git-project.js";
import { openWiki } from "../../read/open.js";
import { marksOf } from "../stale/marks.js";
import type { StaleReason } from "../stale/model.js";
import { type Gathered, gatherCandidates } from "./gather.js";
import { pack, pageKeyOf } from "./pack.js";
import { bestSections, type Ranked, rankSections } from "./relevance.js";
import { onlyRetiredNote } from "./successors.js";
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
const MOST_SECTIONS = 24;

/** Whether the request says what it is about. If not, it is about the uncommitted changes. */
export const hasSubject = ({ query = "", files = [] }: ContextRequest) =>
  query.trim() !== "" || files.length > 0;

/**
 * What to know before touching something: the best sections of one wiki, within a budget. `changed` is what
 * `changedFiles` gives, if the caller has it already.
 */
export async function context(ports: Ports, request: ContextRequest, changed?: string[]): Promise<Context> {
  const wiki = await openWiki(ports, request.cwd);
  const { root } = wiki.project;
  const [cwd, files] = hasSubject(request)
    ? [request.cwd, request.files ?? []]
    : [root, changed ?? (await changedFiles(ports, root))];
  const gathered = await gatherCandidates(ports, wiki, { cwd, query: request.query ?? "", files });
  return assembleContext([gathered], request, files.length > 0);
}

/** The uncommitted files below `folder`, but for the wiki's own. All paths start at the project root. */
export async function changedFiles(ports: Ports, root: string, folder = "."): Promise<string[]> {
  const project = await locateGitProject(ports, root);
  const changed = await ports.repository.uncommitted(project.tree, toTreePath(project, folder));
  return changed
    .map((path) => toProjectPath(project, path))
    .filter((path) => !isBelow(project.wikiDir, path));
}

/** Ranks the sections of all these wikis together, and packs them into one budget. */
export async function assembleContext(
  wikis: Gathered[],
  { query = "", budget = DEFAULT_BUDGET }: ContextRequest,
  hasFiles: boolean,
): Promise<Context> {
  if (!Number.isInteger(budget) || budget < 1) {
    throw new AlmanacError("usage", "the budget must be a whole number of tokens, from 1 up");
  }
  const best = Math.max(0, ...wikis.flatMap(({ candidates }) => candidates.map(({ score }) => score))) || 1;
  const sectionsOf = ({ candidates, interest, markOf }: Gathered) =>
    rankSections(
      candidates.map((each) => ({ ...each, weight: (each.score / best) ** 2 + each.focus })),
      interest,
    ).map((section) => ({ ...section, ...markOf?.(section.page.id) }));
  const ranked = bestSections(wikis.flatMap(sectionsOf)).slice(0, MOST_SECTIONS);
  const found = await packWithMarks(wikis, ranked, budget);
  const { sections } = found;
  if (sections.length > 0) return found;
  if (ranked.length > 0) return { sections, note: "Pages match, but none fits the budget. Raise it." };
  const retired = wikis.flatMap(({ retired, markOf }) =>
    retired.map(({ id, status }) => ({ id: markOf?.(id).ref ?? id, status })),
  );
  if (retired.length > 0) return { sections, note: onlyRetiredNote(retired) };
  if (query.trim()) return { sections, note: "No page matches." };
  if (hasFiles) return { sections, note: "No page cites these files." };
  return { sections, note: "There are no uncommitted changes. Give words or files." };
}

/** Judging is the costly part, so a first packing without marks finds the few pages that are worth it. */
async function packWithMarks(wikis: Gathered[], ranked: Ranked[], budget: number): Promise<Context> {
  const unmarked = pack(ranked, new Map(), budget);
  const chosen = ranked.filter((each) =>
    unmarked.some(({ id, ref }) => id === each.page.id && ref === each.ref),
  );
  const reasons = new Map<string, StaleReason[]>();
  // The wikis are judged side by side, so that they share the time that a read may take.
  const notes = await Promise.all(
    wikis.map(async ({ ports, wiki, candidates }) => {
      const own = chosen.filter(({ page }) => candidates.some((each) => each.page === page));
      const marks = await marksOf(ports, wiki, [...new Set(own.map(({ page }) => page.path))]);
      for (const each of own) reasons.set(pageKeyOf(each), marks.reasons.get(each.page.path) ?? []);
      return marks.notChecked ?? [];
    }),
  );
  const notChecked = [...new Set(notes.flat())].join("; ");
  if (!notChecked && [...reasons.values()].every((own) => own.length === 0)) return { sections: unmarked };
  const room = budget - tokensIn(contextText({ sections: [], notChecked }));
  return { sections: pack(chosen, reasons, room), ...(notChecked && { notChecked }) };
}
