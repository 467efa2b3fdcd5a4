// Works out the value of `verified` from the code, so that two clones which check a page against the same code
// write the same bytes. Say that a page cites src/retry.ts, and names `MAX_TRIES` and `backOff`:
//
//   1. src/retry.ts last changed on 3 March, and `MAX_TRIES` left src/limits.ts on 5 March. So 5 March is tried.
//   2. Judged as if verified then, the same passage shows a second doubt: `backOff` left on 8 March.
//   3. With 8 March no doubt is left, so that is the value.

import {
  type Checkout,
  type Doubt,
  findDoubts,
  type Judgement,
  newestPassageTimes,
  type WikiDocument,
} from "@codealmanac/staleness";
import { instantOf, lastVerified } from "@codealmanac/wiki-format";
import { editFrontmatter, setValue } from "@codealmanac/wiki-format/editing";
import { isBelow, isForeign, isInBundle, isPagePath, type Layout } from "@codealmanac/wiki-format/links";
import { addVerification } from "@codealmanac/wiki-format/okf";
import { toProjectPath } from "../../project/git-project.js";
import { type StaleContext, wikiFolders } from "../stale/judge.js";

/** Each round uncovers one more doubt of every passage. After these, the time of the newest commit covers the rest. */
const MOST_ROUNDS = 20;

export interface Verification {
  /** What to write as `verified`. */
  value: string;
  /** The doubts that the page has now, and those that were found hidden behind them. */
  doubts: Doubt[];
  /** Those that stay, since the page lists a file that is gone. */
  remaining: Doubt[];
}

/** The text of the page at `path` with `verified` set, in the form that its folder uses. */
export const withVerified = (layout: Layout, path: string, text: string, value: string) =>
  editFrontmatter(text, (yaml) =>
    isInBundle(layout, path) ? addVerification(yaml, value) : setValue(yaml, ["verified"], value),
  );

const optionsOf = ({ project, cache }: StaleContext) => ({
  ...wikiFolders(project),
  memory: cache.memory,
  leads: true,
});

/** Judges pages as they are given, which need not be as they are on disk. */
export const judgeDocuments = async (context: StaleContext, checkout: Checkout, documents: WikiDocument[]) =>
  documents.length > 0 ? findDoubts(documents, checkout, optionsOf(context)) : [];

/** How each page would be verified, by its path. The judgements must include leads. */
export async function verificationsOf(
  context: StaleContext,
  checkout: Checkout,
  judgements: Judgement[],
): Promise<Map<string, Verification>> {
  const now = Math.floor(Date.now() / 1000);
  const commits = (await checkout.head()) === undefined ? [] : await checkout.commits();
  const times = new Map(commits.map(({ id, time }) => [id, time]));
  const dirty = await checkout.uncommitted();
  const causeTimes = ({ doubts, evidence }: Judgement) =>
    doubts.flatMap((doubt) => {
      if (doubt.commit) return times.get(doubt.commit) ?? [];
      const isUncommitted = dirty.some((path) => `${path}/`.startsWith(`${withoutSlash(doubt.file)}/`));
      return isUncommitted && !isLasting(doubt, evidence) ? now : [];
    });

  const changed = await lastChanges(context, checkout, times, judgements);
  const documents = judgements.map(({ document }) => document);
  const written = await newestPassageTimes(documents, checkout, optionsOf(context));
  const drafts = judgements.map((judgement, at) => {
    const touched = judgement.evidence.flatMap((path) => changed.get(withoutSlash(path)) ?? []);
    const existing = existingValue(judgement.document);
    const derived = newest([...touched, ...causeTimes(judgement)]) ?? written[at] ?? existing?.time ?? now;
    const { document, doubts } = judgement;
    // OKF wants a time with its offset, so a bare date is not kept there.
    const kept =
      existing && !existing.value.includes("T") && isInBundle(context.project, document.page.path)
        ? stampAt(existing.time)
        : existing;
    const { time, value } = kept && kept.time >= derived ? kept : stampAt(derived);
    return { document, time, value, doubts, remaining: doubts };
  });

  const latest = newest([...times.values()]) ?? now;
  for (let open = drafts, round = 1; open.length > 0 && round <= MOST_ROUNDS; round++) {
    const tried = await judgeDocuments(
      context,
      checkout,
      open.map(({ document, value }) => asVerified(document, value)),
    );
    open = open.filter((draft, at) => {
      const judgement = tried[at];
      draft.remaining = judgement?.doubts.filter((each) => isLasting(each, judgement.evidence)) ?? [];
      if (!judgement || draft.remaining.length === judgement.doubts.length) return false;
      draft.doubts = [...draft.doubts, ...judgement.doubts];
      // A branch that was authored earlier and merged later is covered by any new value.
      const next = [draft.time + 1, ...causeTimes(judgement), ...(round === MOST_ROUNDS ? [latest] : [])];
      Object.assign(draft, stampAt(newest(next) ?? now));
      return true;
    });
  }
  return new Map(drafts.map((draft) => [draft.document.page.path, draft]));
}

/** No `verified` excuses a gone file that the page lists or links to. */
const isLasting = ({ signal, what }: Doubt, evidence: string[]) =>
  signal === "file-gone" && evidence.includes(what);

const withoutSlash = (path: string) => path.replace(/\/$/, "");
const newest = (times: number[]) => (times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : undefined);
const stampAt = (time: number) => ({ time, value: new Date(time * 1000).toISOString().replace(".000", "") });

const asVerified = ({ page, ...document }: WikiDocument, verified: string): WikiDocument => ({
  ...document,
  page: { ...page, frontmatter: { ...page.frontmatter, verified } },
});

function existingValue({ page: { frontmatter } }: WikiDocument) {
  const value = lastVerified(frontmatter);
  if (value === undefined) return undefined;
  const time = Math.floor(instantOf(value) / 1000);
  return Number.isNaN(time) ? undefined : { time, value };
}

/** The newest author time of a change to each file that the pages rest on, and to each folder above one. */
async function lastChanges(
  { project }: StaleContext,
  checkout: Checkout,
  times: Map<string, number>,
  judgements: Judgement[],
): Promise<Map<string, number>> {
  const paths = [...new Set(judgements.flatMap(({ evidence }) => evidence.map(withoutSlash)))];
  const changes =
    paths.length > 0 && times.size > 0 ? await checkout.changes([...times.keys()], { paths }) : [];
  // If pages counted, each commit of a `verified` would call for a later one.
  const isOfPages = (path: string) =>
    isForeign(project) ? isPagePath(project, path) : isBelow(project.pagesDir, path);
  const last = new Map<string, number>();
  for (const { path, commit } of changes.filter(({ path }) => !isOfPages(toProjectPath(project, path)))) {
    const time = times.get(commit) ?? 0;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1))
      last.set(path.slice(0, end), Math.max(time, last.get(path.slice(0, end)) ?? 0));
  }
  return last;
}
