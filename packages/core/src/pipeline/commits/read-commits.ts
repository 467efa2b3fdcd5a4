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
  const messages = new Map((await log.messages(project.tree, ids)).map(({ id, message }) => [id, message]));
  await log.patches(project.tree, ids, { dir, signal, mayFetch: true }, (id, changed) => {
    const message = messages.get(id);
    if (message === undefined) throw new Error(`the log gave a patch of ${id}, but no message`);
    const commit: ReadCommit = { id, message, files: [], dropped: [] };
    for (const file of changed) {
      const path = toProjectPath(project, file.path);
      const why = irrelevance(path);
      if (why) commit.dropped.push({ path, why });
      else commit.files.push({ ...file, path });
    }
    receive(commit);
  });
}
