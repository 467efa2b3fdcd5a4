import type { CommitLog, CommitMessage, PatchedFile } from "../../ports/commit-log.js";
import type { Repository } from "../../ports/repository.js";
import { type GitProject, toProjectPath } from "../../project/git-project.js";
import { createRelevanceTest } from "../../project/irrelevant-files.js";
import type { ReadCommit } from "./commit-text.js";

/** Hands over each commit with its patches below `dir`, one at a time. A repository without `log` gives none. */
export async function readCommits(
  repository: Repository,
  project: GitProject,
  { ids, dir, signal }: { ids: string[]; dir: string; signal: AbortSignal },
  receive: (commit: ReadCommit) => void,
): Promise<void> {
  const { log } = repository;
  if (!log || ids.length === 0) return;
  const irrelevance = await createRelevanceTest(repository, project);
  await eachCommit(log, project, ids, { dir, signal, mayFetch: true }, ({ id, message }, files) =>
    receive({ id, message, ...sortFiles(files, ({ path }) => irrelevance(path)) }),
  );
}

/** Hands over each commit's message and files, with their paths from the project root. */
export async function eachCommit(
  log: CommitLog,
  project: GitProject,
  ids: string[],
  options: Parameters<CommitLog["patches"]>[2],
  receive: (said: CommitMessage, files: PatchedFile[]) => void,
): Promise<void> {
  const messages = new Map((await log.messages(project.tree, ids)).map((each) => [each.id, each]));
  await log.patches(project.tree, ids, options, (id, changed) => {
    const said = messages.get(id);
    if (!said) throw new Error(`the log gave a patch of ${id}, but no message`);
    receive(
      said,
      changed.map((file) => ({ ...file, path: toProjectPath(project, file.path) })),
    );
  });
}

/** Parts the files worth reading from those for which `reasonToDrop` gives one. */
export function sortFiles(all: PatchedFile[], reasonToDrop: (file: PatchedFile) => string | undefined) {
  const sorted: Pick<ReadCommit, "files" | "dropped"> = { files: [], dropped: [] };
  for (const file of all) {
    const why = reasonToDrop(file);
    if (why) sorted.dropped.push({ path: file.path, why });
    else sorted.files.push(file);
  }
  return sorted;
}
