import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileChange } from "../../ports/history.js";
import { absentFromCode, codeText, isCode, readCode, wordsIn } from "../../project/files/code.js";
import { excerptOfChange } from "./difference.js";
import type { DatedPage, Evidence } from "./model.js";
import type { Past } from "./past.js";
import type { Baseline } from "./timeline.js";

const BLOBS_AT_ONCE = 2000;

const counts = ({ base, timeline }: Past, commit: string | undefined) =>
  !base || !commit || !timeline.leadsTo(commit, base);

/** `missing` holds the cited paths that the work tree lacks. */
export function goneFiles(past: Past, pages: DatedPage[], missing: Set<string>): Evidence[] {
  const fates = new Map([...missing].map((path) => [path, fateOf(past, path)]));
  return pages.flatMap(({ page, citations }) =>
    citations.flatMap(({ path, line, baseline }): Evidence[] => {
      const fate = baseline && fates.get(path);
      if (!fate || (past.base && !(fate.known && counts(past, fate.commit)))) return [];
      return [
        {
          page,
          kind: "file-gone",
          target: path,
          line,
          commit: fate.commit,
          renamedTo: fate.renamedTo,
          weight: 1,
        },
      ];
    }),
  );
}

function fateOf({ changes, dirty, moved, tree }: Past, path: string) {
  const bare = path.replace(/\/$/, "");
  const within = (file: string) => file === bare || file.startsWith(`${bare}/`);
  const removal = changes.find((each) => (each.from ? within(each.from) : !each.after && within(each.path)));
  const uncommitted = [...dirty].find(within);
  const first = uncommitted ?? removal?.from ?? bare;
  let now = first;
  for (const { from, path: to } of changes.toReversed()) if (from === now) now = to;
  now = moved.get(now) ?? now;
  // A folder has moved if its file has, and kept the rest of its path.
  const rest = first.slice(bare.length);
  const followed = now !== first && now.endsWith(rest) && existsSync(join(tree.top, now));
  return {
    known: uncommitted !== undefined || removal !== undefined,
    commit: uncommitted ? undefined : removal?.commit,
    renamedTo: followed ? now.slice(0, now.length - rest.length) + path.slice(bare.length) : undefined,
  };
}

/** Names that were in the code at their passage's baseline, and are now nowhere in it. */
export async function goneIdentifiers(
  past: Past,
  pages: DatedPage[],
  withDiffs: boolean,
): Promise<Evidence[]> {
  const { repository, tree, timeline } = past;
  const named = pages.flatMap(({ page, passages }) =>
    passages.flatMap(({ names, baseline }) =>
      names.map(({ name, line }) => ({ page, name, line, baseline })),
    ),
  );
  const cited = [...new Set(pages.flatMap(({ citations }) => citations.map(({ path }) => path)))];
  const absent = await absentFromCode(
    repository,
    tree,
    named.map(({ name }) => name),
    cited,
  );
  const suspects = named.filter(({ name }) => absent.has(name));
  if (suspects.length === 0) return [];

  // Whatever held such a name has changed since, so only changed files need reading.
  const uncommitted = [...past.dirty].map(
    (path): FileChange => ({ commit: "", path, before: `HEAD:${path}` }),
  );
  const baselines = [...new Set(suspects.map(({ baseline }) => baseline))];
  const isNews = ({ commit }: FileChange, baseline: Baseline) =>
    commit ? timeline.isNews(commit, baseline) : !baseline.inWorkTree;
  const changes = [...uncommitted, ...past.changes].filter(
    (change) => isCode(change.path) && baselines.some((baseline) => isNews(change, baseline)),
  );
  const holding = await wordsByBlob(past, changes, absent);
  const holds = (blob: string | undefined, name: string) => holding.get(blob ?? "")?.has(name) ?? false;
  const involved = changes.filter(
    ({ before, after }) => holding.has(before ?? "") || holding.has(after ?? ""),
  );

  const found = suspects.flatMap(({ page, name, line, baseline }) => {
    const since = involved.filter(
      (change) => isNews(change, baseline) && (holds(change.before, name) || holds(change.after, name)),
    );
    // If a file's oldest such change starts without the name, the name came there after the baseline.
    const oldest = new Map(since.map((change) => [change.path, change]));
    const [last] = since;
    if (
      !last ||
      ![...oldest.values()].some(({ before }) => holds(before, name)) ||
      !counts(past, last.commit)
    )
      return [];
    return [{ page, name, line, last }];
  });
  const blobs = withDiffs
    ? await repository.history.read(
        tree,
        found.flatMap(({ last }) => sidesOf(last)),
      )
    : undefined;
  return found.map(({ page, name, line, last }): Evidence => {
    const { commit, path, before, after } = last;
    const now = () => (commit ? codeText(blobs?.get(after ?? "")) : readCode(tree, path));
    const diff =
      blobs && excerptOfChange(codeText(blobs.get(before ?? "")), now(), (text) => text.includes(name));
    return {
      page,
      kind: "identifier-gone",
      target: name,
      line,
      file: path,
      commit: commit || undefined,
      diff,
      weight: 1,
    };
  });
}

const sidesOf = ({ before, after }: FileChange) => [before ?? [], after ?? []].flat();

/** Only the blobs that hold one of `words`. */
async function wordsByBlob({ repository, tree }: Past, changes: FileChange[], words: Set<string>) {
  const names = [...new Set(changes.flatMap(sidesOf))];
  const holding = new Map<string, Set<string>>();
  for (let at = 0; at < names.length; at += BLOBS_AT_ONCE) {
    for (const [name, bytes] of await repository.history.read(tree, names.slice(at, at + BLOBS_AT_ONCE))) {
      const found = wordsIn(codeText(bytes), words);
      if (found.size > 0) holding.set(name, found);
    }
  }
  return holding;
}
