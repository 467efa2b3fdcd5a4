// An exclusion follows a conversation into its forks. Most forks name the conversation that they came from. The others
// are known by the turns that they share with it.
import { AlmanacError, messageOf } from "../../model/errors.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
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

  /** Without these marks, a fork could give away what was excluded. So nothing may be sent. */
  const requiredMarksOf = (conversation: Conversation) =>
    marksOf(conversation).catch((cause: unknown) => {
      stopIfCancelled(signal);
      const message = `${conversation.path} is needed to keep excluded turns from being sent, but cannot be read: ${messageOf(cause)}`;
      throw new AlmanacError("input-unreadable", message, {
        hint: "Nothing was sent. Repair that file, or delete it after you exclude any forks of it.",
        cause,
      });
    });

  /** The turns of excluded conversations, less those that a fork has from a conversation that may be sent. */
  async function readPrivateMarks(): Promise<Set<string>> {
    const marks = new Set<string>();
    const kept = conversations.filter(({ id }) => excluded.has(id));
    for (const each of kept) for (const mark of await requiredMarksOf(each)) marks.add(mark);
    const parents = new Set(kept.map(({ forkedFrom }) => forkedFrom));
    for (const each of conversations.filter(({ id }) => parents.has(id) && !excluded.has(id))) {
      for (const mark of await requiredMarksOf(each)) marks.delete(mark);
    }
    return marks;
  }
  let privateMarks: Promise<Set<string>> | undefined;

  return {
    has: (id: string) => excluded.has(id),
    ids: () => [...excluded],

    /** The marks of the turns that must not be sent. They are read once, and only when first needed. */
    privateMarks(): Promise<Set<string>> {
      privateMarks ??= readPrivateMarks();
      return privateMarks;
    },

    /** Whether the conversation holds any of the private `marks`. If so, it is excluded from now on. */
    async sharesTurns(conversation: Conversation, marks: Set<string>): Promise<boolean> {
      const shares = marks.size > 0 && (await marksOf(conversation)).some((mark) => marks.has(mark));
      if (shares) exclude(conversation.id);
      return shares;
    },
  };
}
