// Turns suspicions into doubts, by finding the change behind each. One that the writer knew of is dropped.
import type { FileChange } from "../checkout.js";
import type { Doubt } from "../model.js";
import { findCulprits, type Loss } from "../past/culprits.js";
import type { Past } from "../past/past.js";
import type { Claim } from "./evidence.js";
import { quoteOf } from "./quote.js";
import type { Suspicion } from "./suspicion.js";

/** Whether a change counts, given its commit. An uncommitted change has none. */
export type ChangeFilter = (commit: string | undefined) => boolean;

type Cause = Pick<Doubt, "file" | "commit" | "before" | "after"> & { isUncommitted?: boolean };

/** Gives each claim the first of its suspicions that holds up. Later ones are looked into only if earlier ones fail. */
export async function blame(
  past: Past,
  waiting: Map<Claim, Suspicion[]>,
  counts: ChangeFilter,
): Promise<Map<Claim, Doubt>> {
  const doubts = new Map<Claim, Doubt>();
  for (let round = 0; ; round++) {
    const suspicions = [...waiting].flatMap(([claim, own]) => (doubts.has(claim) ? [] : (own[round] ?? [])));
    if (suspicions.length === 0) return doubts;
    const causes = await causesOf(
      past,
      suspicions.flatMap(({ losses }) => losses),
    );
    for (const { claim, losses, ...found } of suspicions) {
      const cause = await latestOf(
        past,
        losses.flatMap((loss) => causes.get(loss) ?? []),
      );
      if (!cause || !counts(cause.isUncommitted ? undefined : (cause.commit ?? claim.baseline.commit)))
        continue;
      const { isUncommitted: _, ...where } = cause;
      const { line, endLine } = claim.passage;
      doubts.set(claim, { ...found, ...where, line, endLine, quote: quoteOf(claim.passage, found) });
    }
  }
}

async function causesOf(past: Past, losses: Loss[]): Promise<Map<Loss, Cause>> {
  const causes = new Map<Loss, Cause>();
  const atHead = await stillHeldAtHead(past, losses);
  for (const [loss, before] of atHead) {
    if (!loss.baseline.inWorkTree)
      causes.set(loss, { file: loss.paths[0] ?? "", before, isUncommitted: true });
  }
  for (const [loss, change] of await findCulprits(
    past,
    losses.filter((each) => !atHead.has(each)),
  )) {
    const cause = change ? causeOf(change) : await mergeCause(past, loss);
    if (cause) causes.set(loss, cause);
  }
  return causes;
}

const causeOf = ({ path, commit, before, after }: FileChange): Cause => ({
  file: path,
  commit,
  before,
  after,
});

/** The losses that are not committed yet, each with the committed blob. */
async function stillHeldAtHead(past: Past, losses: Loss[]): Promise<Map<Loss, string>> {
  const edited = losses.filter(({ paths }) => paths.some((path) => past.dirty.has(path)));
  const namesOf = ({ paths }: Loss) => paths.map((path) => `${past.head}:${path}`);
  const entries = await past.lookup(edited.map(namesOf));
  const asked = edited.flatMap((loss) => {
    const blob = namesOf(loss)
      .map((name) => entries.get(name)?.id)
      .find(Boolean);
    return blob ? { loss, blob, path: loss.paths[0] ?? "", inquiry: loss.inquiry } : [];
  });
  return new Map(
    [...(await past.read(asked))]
      .filter(([{ loss }, reading]) => loss.holds(reading))
      .map(([{ loss, blob }]) => [loss, blob]),
  );
}

/** No commit explains the loss. If the baseline's own tree held it, the resolving of a merge took it away. */
async function mergeCause(past: Past, loss: Loss): Promise<Cause | undefined> {
  const { baseline, paths, inquiry } = loss;
  if (baseline.inWorkTree) return undefined;
  const [entry] = (await past.lookup([paths.map((path) => `${baseline.commit}:${path}`)])).values();
  const file = paths[0] ?? "";
  const [reading] = (await past.read(entry ? [{ blob: entry.id, path: file, inquiry }] : [])).values();
  return reading && loss.holds(reading) ? { file } : undefined;
}

async function latestOf(past: Past, causes: Cause[]): Promise<Cause | undefined> {
  if (causes.length < 2) return causes[0];
  const { numberOf } = await past.timeline();
  const order = ({ commit, isUncommitted }: Cause) =>
    isUncommitted ? Number.MAX_SAFE_INTEGER : commit ? numberOf(commit) : 0;
  return causes.toSorted((a, b) => order(b) - order(a))[0];
}
