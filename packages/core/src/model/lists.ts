/** The first `most` items, then "and N more" if there are others. */
export const abridged = (items: string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;

/** "a, b and 3 more". */
export function shortList(items: string[], most: number): string {
  return [items.slice(0, most).join(", "), ...abridged(items, most).slice(most)].join(" ");
}
