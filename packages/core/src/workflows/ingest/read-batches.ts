// Has the agent read an input that is too large for one call. All batches share one run and one private copy, so each
// builds on the pages of those before it, and everything lands at the end. A checkpoint follows each batch.

import { isPagePath } from "@codealmanac/wiki-format/links";
import { tokensIn } from "../../model/tokens.js";
import { versionOf } from "../../pipeline/inputs/known-sources.js";
import type { Source } from "../../pipeline/inputs/source.js";
import type { Briefing, BuiltInSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { sameBytes } from "../../project/files/disk.js";
import { retire } from "../../project/store/resume.js";
import { fitted, type Portion, packInOrder, tokensOfPortions } from "./batches.js";
import type { IngestProgress, ResumedIngest } from "./checkpoint.js";
import { withPatchesCut } from "./commits.js";
import { type BatchMaterial, ingestBatchPrompt } from "./prompt.js";

/** What is kept free for the lists of pages, unless that is over a tenth of the budget. */
const PAGE_LIST_TOKENS = 1500;
const FEWEST_LISTED = 3;
const MOST_WRITTEN_LISTED = 40;
const MOST_QUERIES = 24;

export interface BatchSize {
  /** The most tokens of a call. */
  budget: number;
  /** How many of them are for the sources. */
  room: number;
}

/** Long conventions leave the sources less than `usualRoom`, but never less than a quarter of the budget. */
export function batchSize(briefing: Briefing, budget: number, usualRoom: number): BatchSize {
  const empty = { number: 1, total: 1, portions: [], nearest: [], written: [] };
  const frame = tokensIn(ingestBatchPrompt(briefing, empty)) + Math.min(PAGE_LIST_TOKENS, budget / 10);
  return { budget, room: Math.floor(Math.max(Math.min(usualRoom, budget - frame), budget / 4)) };
}

export async function readInBatches(
  ports: Ports,
  session: BuiltInSession,
  size: BatchSize,
  {
    resumed,
    onBatches,
  }: { resumed?: ResumedIngest; onBatches?(series: { calls: number; tokens: number }): void },
): Promise<void> {
  const progress: IngestProgress = resumed?.progress ?? { read: [], parts: [], replies: [] };
  progress.guidance = session.briefing.guidance ?? progress.guidance;
  await save(session, progress);
  // This run now holds all that the earlier one had finished.
  if (resumed) retire(session.briefing.project, [resumed.id]);

  const portions = await withPatchesCut(ports, session, unreadSources(session.sources, resumed));
  const unread = new Set(
    portions
      .flatMap((portion) => fitted(portion, size.room))
      .filter(({ source }) => !holds(progress.parts, source)),
  );
  const batches = packInOrder([...unread], size.room);
  const finished = progress.replies.length;
  const total = finished + batches.length;
  await announce(session, batches);
  onBatches?.({ calls: batches.length, tokens: tokensOfPortions([...unread]) });
  for (const [at, batch] of batches.entries()) {
    const number = finished + at + 1;
    await session.say(`Batch ${number} of ${total}: about ${amount(tokensOfPortions(batch))} tokens`);
    const { reply, isRefused } = await askForBatch(session, size, progress, {
      number,
      total,
      portions: batch,
    });
    progress.replies.push({ heading: `Batch ${number}`, text: reply });
    if (!isRefused) countAsRead(progress, batch, unread);
    await save(session, progress);
  }
}

const amount = (count: number) => count.toLocaleString("en");

function holds(versions: IngestProgress["read"], source: Source): boolean {
  const same = versions.find(({ id }) => id === source.origin.id) && versionOf(source);
  return versions.some(({ id, digest }) => id === same?.id && digest === same.digest);
}

/** A source that has changed since a finished batch read it is read again, as a revision. */
function unreadSources(sources: Source[], resumed?: ResumedIngest): Source[] {
  if (!resumed) return sources;
  const { read } = resumed.progress;
  return sources
    .filter((source) => !holds(read, source))
    .map((source) =>
      read.some(({ id }) => id === source.origin.id)
        ? { ...source, revises: { pages: resumed.pages } }
        : source,
    );
}

async function announce(session: BuiltInSession, batches: Portion[][]): Promise<void> {
  const portions = batches.flat();
  const calls = batches.length === 1 ? "1 call" : `${batches.length} calls`;
  await session.say(
    `This takes ${calls} of the agent, for about ${amount(tokensOfPortions(portions))} tokens`,
  );
  const cut = new Set(portions.filter(({ isCut }) => isCut).map(({ source }) => source.origin.id));
  if (cut.size === 0) return;
  const message = `the agent gets only part of ${cut.size === 1 ? "1 commit's patch" : `${cut.size} commits' patches`}, with the whole message and the names of the changed files`;
  session.warn({ code: "patch-cut", message });
}

async function askForBatch(
  session: BuiltInSession,
  { budget }: BatchSize,
  { guidance }: IngestProgress,
  batch: Pick<BatchMaterial, "number" | "total" | "portions">,
) {
  const sources = batch.portions.map(({ source }) => source);
  const step = Math.ceil(sources.length / MOST_QUERIES);
  const nearest = await session.relatedPages(
    sources.filter((_, at) => at % step === 0).map(({ text }) => text),
  );
  const written = [...session.wiki()]
    .filter(
      ([path, bytes]) =>
        isPagePath(session.briefing.project, path) && !sameBytes(session.baseline.get(path), bytes),
    )
    .map(([path]) => path);
  const given = sources.reduce((sum, { text, revises }) => sum + tokensIn(text + (revises?.text ?? "")), 0);
  return session.askAbout(sources, (briefing) => {
    // The lists of pages are shortened until the call fits.
    for (let most = MOST_WRITTEN_LISTED; ; most--) {
      const lists = { nearest: nearest.slice(0, most), written: written.slice(0, most) };
      const prompt = ingestBatchPrompt({ ...briefing, guidance }, { ...batch, ...lists });
      if (most === FEWEST_LISTED || given + tokensIn(prompt) <= budget) return prompt;
    }
  });
}

/** A source is read once none of its portions is left in `unread`. */
function countAsRead(progress: IngestProgress, batch: Portion[], unread: Set<Portion>): void {
  for (const portion of batch) unread.delete(portion);
  const open = new Set([...unread].flatMap(({ standsFor }) => standsFor));
  const ended = new Set(batch.flatMap(({ standsFor }) => standsFor).filter((source) => !open.has(source)));
  const ids = new Set([...ended].map(({ origin }) => origin.id));
  const isOther = ({ id }: { id: string }) => !ids.has(id);
  const parts = batch.filter(({ isPart }) => isPart).map(({ source }) => versionOf(source));
  progress.read = [...progress.read.filter(isOther), ...[...ended].map(versionOf)];
  progress.parts = [...progress.parts, ...parts].filter(isOther);
}

function save(session: BuiltInSession, progress: IngestProgress): Promise<void> {
  session.rememberOnly(progress.read);
  session.showReplies(progress.replies);
  return session.saveCheckpoint(progress);
}
