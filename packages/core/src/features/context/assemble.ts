import { AlmanacError } from "../../model/errors.js";
import { tokensIn } from "../../model/tokens.js";
import { marksOf } from "../stale/marks.js";
import type { StaleReason } from "../stale/model.js";
import type { Gathered } from "./gather.js";
import { pack, pageKeyOf } from "./pack.js";
import { bestSections, type Ranked, rankSections } from "./relevance.js";
import { onlyRetiredNote } from "./successors.js";
import { type Context, contextText } from "./text.js";

const DEFAULT_BUDGET = 1500;
const MOST_SECTIONS = 24;

/** Ranks the sections of all these wikis together, and packs them into one budget. */
export async function assembleContext(
  wikis: Gathered[],
  { query = "", budget = DEFAULT_BUDGET }: { query?: string; budget?: number },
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
