import { rawPath, runGit } from "@codealmanac/git-snapshot";
import { ignored } from "../ignored.js";
import { committedVersions, indexEntries, literal, records, workTreeVersions } from "../versions.js";

/** Sorts `wanted` into what can be committed and what cannot. Only `skipped` is text: the rest are raw paths. */
export async function select(top: string, parent: string | undefined, wanted: string[]) {
  const dir = sharedFolder(wanted);
  const paths = [...new Set(wanted.map(rawPath.fromText))];
  const [index, committed, staged] = await Promise.all([
    indexEntries(top, [dir]),
    committedVersions(top, parent, dir),
    stagedIn(top, dir),
  ]);
  const onDisk = await workTreeVersions(top, paths, index);
  const unknown = paths.filter((path) => !index.has(path) && onDisk.has(path));
  const excluded = new Set((await ignored(top, unknown.map(rawPath.toText))).map(rawPath.fromText));

  const changed: string[] = [];
  const skipped: string[] = [];
  for (const path of paths) {
    const entry = index.get(path);
    const version = onDisk.get(path);
    const holdsWork = entry?.unmerged || (staged.has(path) && entry?.version !== version);
    if (!holdsWork && version === committed.get(path)) continue;
    if (holdsWork || entry?.skipWorktree || excluded.has(path)) skipped.push(rawPath.toText(path));
    else changed.push(path);
  }
  return {
    dir,
    onDisk,
    changed,
    skipped,
    untracked: changed.filter((path) => !index.has(path) && onDisk.has(path)),
    assumed: changed.filter((path) => index.get(path)?.assumeUnchanged && onDisk.has(path)),
  };
}

/** An intent to add is not staged content, and is not listed. */
export async function stagedIn(top: string, dir: string): Promise<Set<string>> {
  const args = ["diff", "--cached", "--name-only", "-z", "--no-renames", "--ita-invisible-in-index"];
  return new Set(records(await runGit(top, [...args, "--", literal(dir)])));
}

/** Thousands of paths do not fit on a command line, so Git is asked about the folder that holds them. */
function sharedFolder(paths: string[]): string {
  const shared = paths[0]?.split("/").slice(0, -1) ?? [];
  for (const path of paths) {
    while (shared.length > 0 && !path.startsWith(`${shared.join("/")}/`)) shared.pop();
  }
  return shared.join("/");
}
