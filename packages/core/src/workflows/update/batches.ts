import { posix } from "node:path";
import { groupBy } from "../../model/lists.js";
import type { UpdateItem } from "./items.js";
import { likeliest, type PageOdds } from "./likely-pages.js";

const MOST_ITEMS = 100;
/** A merge that brings in more commits is that of a whole branch, whose commits need not be related. */
const MOST_IN_UNIT = 20;
/** The share of a batch that is kept free where its commits name pull requests, whose discussions come later. */
const DISCUSSION_SHARE = 0.2;

export interface RatedItem extends UpdateItem {
  odds: PageOdds;
}

export const tokensOf = (items: UpdateItem[]) => items.reduce((sum, { tokens }) => sum + tokens, 0);

/**
 * Packs items into batches of at most `room` tokens. What bears on the same page stays together where it fits, so that
 * one agent sees a change and its follow-ups, and writes that page once. Each batch keeps the order of `items`.
 */
export function packBatches(items: RatedItem[], room: number): RatedItem[][] {
  const fits = (batch: RatedItem[]) =>
    batch.length <= MOST_ITEMS &&
    tokensOf(batch) <= room * (batch.some(({ pullRequest }) => pullRequest) ? 1 - DISCUSSION_SHARE : 1);
  const units = [...groupBy(items, ({ unit }) => unit).values()].flatMap((unit) =>
    unit.length > MOST_IN_UNIT ? unit.map((item) => [item]) : [unit],
  );
  const subjects = [...groupBy(units, subjectOfUnit).values()];
  const pieces = subjects.flatMap((own) =>
    fits(own.flat())
      ? [own.flat()]
      : own.flatMap((unit) => (fits(unit) ? [unit] : unit.map((item) => [item]))),
  );

  const batches: RatedItem[][] = [];
  for (const piece of pieces) {
    const last = batches.at(-1);
    if (last && fits([...last, ...piece])) last.push(...piece);
    else batches.push(piece);
  }
  const order = new Map(items.map((item, at) => [item, at]));
  return batches.map((batch) => batch.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)));
}

/** The likeliest page, or the folder of a change that no page covers yet. */
function subjectOfUnit(unit: RatedItem[]): string {
  const [page] = likeliest(
    unit.map(({ odds }) => odds),
    1,
  );
  return page ?? posix.dirname(unit.flatMap(({ paths }) => paths)[0] ?? "");
}
