import { posix } from "node:path";
import { groupBy } from "../memo.js";
import { isWrittenCode } from "../names/file-kinds.js";
import type { ReadDocument } from "../passages/passages.js";
import type { Dates } from "../past/dating.js";
import type { Past } from "../past/past.js";

/**
 * A passage may name a file by the end of its path, as `retry.ts`, when no file ends so any more. If just one did
 * when the passage was written, this adds that file to those that the passage mentions.
 */
export async function mentionFormerFiles(past: Past, dates: Map<ReadDocument, Dates>): Promise<void> {
  const sought = [...dates].flatMap(([{ passages }, { baselines }]) =>
    passages.flatMap((passage, at) => {
      const [commit] = baselines[at]?.snapshots ?? [];
      return commit ? passage.tails.map((tail) => ({ passage, tail, commit })) : [];
    }),
  );
  if (sought.length === 0) return;
  const versions = await past.differencesSince([...new Set(sought.map(({ commit }) => commit))]);
  const deleted = [...versions.flatMap(({ path, after }) => (after ? [] : path)), ...past.dirty];
  const byLastPart = groupBy(new Set(deleted.filter(isWrittenCode)), (path) => posix.basename(path));
  const candidates = sought.map(({ passage, tail, commit }) => ({
    passage,
    commit,
    paths: (byLastPart.get(posix.basename(tail)) ?? []).filter((path) => path.endsWith(`/${tail}`)),
  }));
  const names = candidates.map(({ commit, paths }) => paths.map((path) => `${commit}:${path}`));
  const entries = await past.lookup(names.filter(({ length }) => length > 0));
  for (const { passage, commit, paths } of candidates) {
    const [path, another] = paths.filter((each) => entries.has(`${commit}:${each}`));
    if (path && !another) passage.mentioned.push({ path, line: passage.line });
  }
}
