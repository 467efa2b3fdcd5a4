// Foresees which blobs judging will read, so that a partial clone can fetch them together. It goes by commits and
// trees alone. A blob that it overlooks is fetched by itself when it is needed.
import { posix } from "node:path";
import type { Checkout, Commit, FileChange } from "@codealmanac/staleness";
import { isCode, isProse, isWrittenCode } from "@codealmanac/staleness/names";
import { toTreePath } from "../../project/git-project.js";
import type { StaleContext } from "./judge.js";

/** `folders` are those in which the pages are or ever were. */
export async function neededBlobs(
  context: StaleContext,
  checkout: Checkout,
  folders: string[],
  atHead: { path: string; blob: string }[],
): Promise<string[]> {
  const [commits, cited] = await Promise.all([checkout.commits(), citedPaths(context)]);
  const isCited = (path: string) =>
    cited.has(path) || (isCode(path) && foldersOf(path).some((dir) => cited.has(dir)));
  const isRead = (path: string) => isWrittenCode(path) || isProse(path) || isCited(path);

  const ofWiki = (await checkout.changes(idsOf(commits), { paths: folders })).filter(
    ({ path }) => !isCode(path),
  );
  const recent = sinceFirstOf(new Set(ofWiki.map(({ commit }) => commit)), commits);
  // What is written while resolving a merge is in no other commit's changes.
  const merges = recent.flatMap(({ id, parents: [from, other] }) => (from && other ? { from, to: id } : []));
  const [changes, merged] = await Promise.all([
    checkout.changes(idsOf(recent), {}),
    checkout.differences(merges),
  ]);

  const isFollowed = (path: string) => [path, ...foldersOf(path)].some((each) => cited.has(each));
  const needed = [
    ...[...changes, ...merged].filter(({ path }) => isRead(path)),
    ...renameCandidates(ofWiki, () => true),
    ...renameCandidates(changes, isFollowed),
  ];
  return [
    ...needed.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()),
    // A sparse checkout lacks these too, and a name is sought in all of today's code.
    ...atHead.filter(({ path }) => isCode(path) || isCited(path)).map(({ blob }) => blob),
  ];
}

const idsOf = (commits: Commit[]) => commits.map(({ id }) => id);

function foldersOf(path: string): string[] {
  const dir = posix.dirname(path);
  return dir === "." ? [] : [dir, ...foldersOf(dir)];
}

/** The paths that the pages declare, and every word of theirs that could be one. */
async function citedPaths({ ports, wiki, project }: StaleContext): Promise<Set<string>> {
  const written = await ports.index.read(wiki, (view) => {
    const found = new Set<string>();
    for (const path of wiki.stamps.keys()) {
      const { files = [], body = "" } = view.page(path) ?? {};
      for (const file of files) found.add(file.path);
      for (const word of body.split(/[^\w.@+/-]/)) if (/.[./]./.test(word)) found.add(word);
    }
    return found;
  });
  const root = toTreePath(project, ".");
  return new Set([...written].map((path) => posix.join(root, path).replace(/\/$/, "")));
}

/** The commits that can be news to whoever made one of the `written` commits: all but those that came before each. */
function sinceFirstOf(written: Set<string>, commits: Commit[]): Commit[] {
  const own = commits.filter(({ id }) => written.has(id));
  const earliest = own.reduce((least, { time }) => Math.min(least, time), Number.POSITIVE_INFINITY);
  const earlier = new Set(own.at(-1)?.parents);
  for (const { id, parents } of commits)
    if (earlier.has(id)) for (const parent of parents) earlier.add(parent);
  // A rebase puts later commits first.
  return own.length > 0 ? commits.filter(({ id, time }) => !earlier.has(id) || time > earliest) : [];
}

/** To tell where a file went or came from, Git compares the files that its commit adds with those that it deletes. */
function renameCandidates(changes: FileChange[], isFollowed: (path: string) => boolean): FileChange[] {
  const [added, deleted] = [changes.filter(({ before }) => !before), changes.filter(({ after }) => !after)];
  const commitsOf = (own: FileChange[]) => new Set(own.map(({ commit }) => commit));
  const both = [...added, ...deleted];
  const conditions = [added, deleted, both.filter(({ path }) => isFollowed(path))].map(commitsOf);
  return both.filter(({ commit }) => conditions.every((commits) => commits.has(commit)));
}
