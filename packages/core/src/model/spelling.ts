import { distance } from "fastest-levenshtein";

/** The names that `typed` may be a slip for, nearest first. `spellings` gives the forms to compare with. */
export function nearNames(
  typed: string,
  names: Iterable<string>,
  spellings = (name: string) => [name],
): string[] {
  const wanted = typed.toLowerCase().slice(0, 200);
  const most = Math.max(2, Math.ceil(wanted.length / 3));
  const gap = (name: string) =>
    Math.min(...spellings(name).map((form) => distance(wanted, form.toLowerCase())));
  return [...names]
    .map((name) => ({ name, gap: gap(name) }))
    .filter((each) => each.gap <= most && each.gap < wanted.length)
    .sort((a, b) => a.gap - b.gap)
    .map(({ name }) => name);
}
