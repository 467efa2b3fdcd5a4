/** The first `most` items, then "and N more" if there are others. */
export const abridged = (items: string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items;

/** "a, b and 3 more". */
export function shortList(items: string[], most: number): string {
  return [items.slice(0, most).join(", "), ...abridged(items, most).slice(most)].join(" ");
}

/** The members under each key, in the order given. `Map.groupBy` needs Node 21. */
export function groupBy<Member, Key>(
  members: Iterable<Member>,
  keyOf: (member: Member) => Key,
): Map<Key, Member[]> {
  const groups = new Map<Key, Member[]>();
  for (const member of members) {
    const key = keyOf(member);
    const group = groups.get(key);
    if (group) group.push(member);
    else groups.set(key, [member]);
  }
  return groups;
}
