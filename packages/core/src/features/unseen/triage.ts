// Sorts the commits that the wiki has not seen into those worth an agent's time and the rest. It needs no model.

import type { Commit } from "@codealmanac/staleness";
import { givesReason, isBot, pullRequestOf, withoutTrailers } from "../../model/commit-messages.js";
import { eachCommit, sortFiles } from "../../pipeline/commits/read-commits.js";
import type { CommitLog, CommitMessage, PatchedFile } from "../../ports/commit-log.js";
import type { Repository } from "../../ports/repository.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { createRelevanceTest, IGNORED, IN_WIKI } from "../../project/irrelevant-files.js";
import type { SeenCommit } from "../../project/seen-files.js";
import type { UnseenRange } from "./range.js";
import { createRewriteTest, fingerprintOf } from "./rewrites.js";
import { trivialChange } from "./trivial-changes.js";

/** Commits are read in portions, so that a long backlog can be left once enough of it is sorted. */
const PORTION = 250;

export interface DroppedFile {
  path: string;
  why: string;
}

/** A commit that is worth reading. Paths are from the project root. */
export interface KeptCommit extends SeenCommit, CommitMessage {
  files: PatchedFile[];
  dropped: DroppedFile[];
  /** The merge that brought it in. A merge, and a commit of the main line, has its own id. */
  unit: string;
}

export interface Triage<Kept> {
  kept: Kept[];
  skipped: (SeenCommit & { why: string })[];
  /** The ids of the newest commits, which were not looked at since `most` had been kept by then. */
  unsorted: string[];
}

interface TriageOptions<Kept> {
  most: number;
  /** Makes of a commit what is held from then on, so that its whole patch need not be. */
  keep(commit: KeptCommit): Kept;
  signal?: AbortSignal;
  /** Lets a partial clone fetch the files that it lacks. */
  mayFetch: boolean;
}

export async function triage<Kept>(
  { repository, log, project }: { repository: Repository; log: CommitLog; project: GitProject },
  range: UnseenRange,
  { most, keep, signal, mayFetch }: TriageOptions<Kept>,
): Promise<Triage<Kept>> {
  const result: Triage<Kept> = { kept: [], skipped: [], unsorted: [] };
  if (range.commits.length === 0) return result;
  const judge = await createJudge(repository, project, range);
  const ids = range.commits.map(({ id }) => id);
  const options = { dir: toTreePath(project, "."), signal, mayFetch };
  let read = 0;
  for (; read < ids.length && result.kept.length < most; read += PORTION) {
    await eachCommit(log, project, ids.slice(read, read + PORTION), options, (said, files) => {
      const { why, ...commit } = judge(said, files);
      if (why)
        result.skipped.push({ id: commit.id, time: commit.time, fingerprint: commit.fingerprint, why });
      else result.kept.push(keep(commit));
    });
  }
  return { ...result, unsorted: ids.slice(read) };
}

/** The judge must be given the commits in the range's order, since a merge is judged by what it brought in. */
async function createJudge(repository: Repository, project: GitProject, range: UnseenRange) {
  const irrelevance = await createRelevanceTest(repository, project);
  const isRewrite = createRewriteTest(range.rewritten);
  const graph = new Map<string, Commit>(range.commits.map((commit) => [commit.id, commit]));
  const isNested = project.root !== project.tree.top;
  /** The merges that have brought in a commit worth reading. */
  const fruitful = new Set<string>();

  return (said: CommitMessage, all: PatchedFile[]): KeptCommit & { why?: string } => {
    const { time = 0, parents = [] } = graph.get(said.id) ?? {};
    const fingerprint = fingerprintOf(all.filter(({ path }) => !irrelevance(path)));
    const merge = range.merges.get(said.id);
    const unit = parents.length > 1 ? said.id : (merge ?? said.id);
    const commit: KeptCommit = {
      ...said,
      time,
      fingerprint,
      unit,
      ...sortFiles(
        all,
        (file) =>
          irrelevance(file.path) ??
          ("patch" in file ? trivialChange(file.path, file.patch, said.message) : undefined),
      ),
    };

    function reasonToSkip(): string | undefined {
      if (parents.length > 1)
        return fruitful.has(said.id) && mergeSaysMore(said.message) ? undefined : "a merge";
      const paths = all.map(({ path }) => path);
      if (isRewrite(commit, paths)) return "seen before it was rebased or squashed";
      // A person's empty commit may record a decision. A bot's is bookkeeping, as are those of the scheduled job.
      if (all.length === 0)
        return isNested || isBot(said.author) || !hasBody(said.message) ? "changes nothing here" : undefined;
      return commit.files.length > 0 || explainsItself(commit) ? undefined : whatIsDropped(commit.dropped);
    }
    const why = reasonToSkip();
    if (merge && (!why || fruitful.has(said.id))) fruitful.add(merge);
    return { ...commit, why };
  };
}

const hasBody = (message: string) => withoutTrailers(message).includes("\n");

/** Git's own message for a merge names only the branches. */
const mergeSaysMore = (message: string) =>
  pullRequestOf(message) !== undefined || !/^Merge .*$/.test(withoutTrailers(message.replace(/^#.*$/gm, "")));

/** "Pin the parser, because 2.1 leaks" is a decision, though all that it changes is a version. */
const explainsItself = ({ author, message, dropped }: KeptCommit) =>
  !isBot(author) && givesReason(message) && dropped.some(({ why }) => why !== IN_WIKI && why !== IGNORED);

const whatIsDropped = (dropped: DroppedFile[]) =>
  `all that it changes is ${[...new Set(dropped.map(({ why }) => why))].join(", or ")}`;
