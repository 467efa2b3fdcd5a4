// An exclusion follows a conversation into its forks. Most forks name the conversation that they came from. The others
// are known by the turns that they share with it.
import type { Conversation } from "./conversation.js";

export function createExclusions(conversations: Conversation[], named: Set<string>, signal?: AbortSignal) {
  const excluded = new Set<string>();
  const forks = conversations.filter(({ forkedFrom }) => forkedFrom !== undefined);
  function exclude(id: string): void {
    if (excluded.has(id)) return;
    excluded.add(id);
    for (const fork of forks) if (fork.forkedFrom === id) exclude(fork.id);
  }
  for (const id of named) exclude(id);

  const marksOf = async ({ store, path }: Conversation) =>
    (await store.marks?.(path, { signal }))?.marks ?? [];

  /** The turns of excluded conversations, less those that a fork has from a conversation that may be sent. */
  async function readPrivateMarks(): Promise<Set<string>> {
    const marks = new Set<string>();
    const kept = conversations.filter(({ id }) => excluded.has(id));
    for (const each of kept) for (const mark of await marksOf(each)) marks.add(mark);
    const parents = new Set(kept.map(({ forkedFrom }) => forkedFrom));
    for (const each of conversations.filter(({ id }) => parents.has(id) && !excluded.has(id))) {
      for (const mark of await marksOf(each)) marks.delete(mark);
    }
    return marks;
  }
  let privateMarks: Promise<Set<string>> | undefined;

  return {
    has: (id: string) => excluded.has(id),
    ids: () => [...excluded],

    /** Whether the conversation holds turns of an excluded one. If so, it is excluded from now on. */
    async sharesTurns(conversation: Conversation): Promise<boolean> {
      privateMarks ??= readPrivateMarks();
      const marks = await privateMarks;
      const shares = marks.size > 0 && (await marksOf(conversation)).some((mark) => marks.has(mark));
      if (shares) exclude(conversation.id);
      return shares;
    },
  };
}
