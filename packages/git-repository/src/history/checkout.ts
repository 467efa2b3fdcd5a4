import type { Checkout, FileChange, TreeEntry, WorkTree } from "@codealmanac/core";
import { type GitOptions, rawPath, runGit, streamGit } from "@codealmanac/git-snapshot";
import { explained } from "../failures.js";
import { ignored } from "../ignored.js";
import { uncommitted } from "../state.js";
import { indexEntries } from "../versions.js";
import { blobSplitter } from "./blob-splitter.js";
import { commits, files } from "./graph.js";
import { parseChanges } from "./objects.js";

/** A longer list of paths is no faster than none, and may not fit on a command line. */
const MOST_PATHS = 100;

/** Plumbing throughout: it runs none of the user's diff drivers, and no setting changes its output. */
export function openCheckout(tree: WorkTree, { signal }: { signal?: AbortSignal } = {}): Checkout {
  const { top } = tree;
  const options: GitOptions = { signal };
  const git = (args: string[], lines?: string[]) =>
    explained(() =>
      runGit(top, args, { ...options, input: lines && rawPath.fromText(`${lines.join("\n")}\n`) }),
    );
  const diffTree = ["diff-tree", "--stdin", "-r", "--root", "--raw", "-z", "--no-abbrev"];

  async function changes(
    ids: string[],
    { paths, renames }: { paths?: string[]; renames?: boolean },
  ): Promise<FileChange[]> {
    if (ids.length === 0) return [];
    const isShort = paths && paths.length <= MOST_PATHS;
    const pathspecs = isShort ? paths.map((path) => `:(literal)${path}`) : [];
    const found = parseChanges(
      await git([...diffTree, ...(renames ? ["-M", "-l2000"] : ["--no-renames"]), "--", ...pathspecs], ids),
    );
    if (!paths || isShort) return found;
    const wanted = new Set(paths);
    const isWanted = (path: string): boolean =>
      wanted.has(path) || (path.includes("/") && isWanted(path.slice(0, path.lastIndexOf("/"))));
    return found.filter(({ path }) => isWanted(path));
  }

  async function lookup(wanted: string[]): Promise<Map<string, TreeEntry>> {
    // A name is a line to Git.
    const names = wanted.filter((name) => !/[\n\r\0]/.test(name));
    const lines =
      names.length > 0 ? (await git(["cat-file", "--batch-check", "--buffer"], names)).split("\n") : [];
    const entries = new Map<string, TreeEntry>();
    for (const [at, name] of names.entries()) {
      const [, id, type, size] = /^([0-9a-f]+) (blob|tree) (\d+)$/.exec(lines[at] ?? "") ?? [];
      if (id) entries.set(name, { id, kind: type === "blob" ? "file" : "folder", size: Number(size) });
    }
    return entries;
  }

  const read: Checkout["read"] = async (blobs, maxBytes, receive) => {
    if (blobs.length === 0) return;
    const input = `${blobs.join("\n")}\n`;
    await explained(() =>
      streamGit(
        top,
        ["cat-file", "--batch", "--buffer"],
        { ...options, input },
        blobSplitter(maxBytes, receive),
      ),
    );
  };

  return {
    top,
    head: async () =>
      (
        await explained(() =>
          runGit(top, ["rev-parse", "-q", "--verify", "HEAD"], { ...options, allowExit: 1 }),
        )
      ).trim() || undefined,
    commits: async () => (await explained(() => commits(tree, options))).commits,
    changes,
    differences: async (pairs) =>
      pairs.length > 0
        ? parseChanges(
            await git(
              [...diffTree, "--no-renames"],
              pairs.map(({ from, to }) => `${to} ${from}`),
            ),
          )
        : [],
    async messages(ids) {
      const args = [
        "rev-list",
        "--stdin",
        "--no-walk=unsorted",
        "--encoding=UTF-8",
        "--format=%x00%H %B%x00",
      ];
      const listed = ids.length > 0 ? rawPath.toText(await git(args, ids)) : "";
      return new Map(
        [...listed.matchAll(/\0(\w+) ([^\0]*)\0/g)].map(([, id = "", message = ""]) => [id, message.trim()]),
      );
    },
    lookup,
    read,
    files: () => explained(() => files(tree, "", options)),
    uncommitted: () => explained(() => uncommitted(tree, ".")),
    absentByDesign: (paths) => explained(() => absentByDesign(top, paths)),
  };
}

async function absentByDesign(top: string, paths: string[]): Promise<string[]> {
  const [isIgnored, entries] = await Promise.all([ignored(top, paths), indexEntries(top, ["."])]);
  const excused = new Set(isIgnored);
  const emptySubmodules: string[] = [];
  const leftOut = new Set<string>();
  for (const [raw, { skipWorktree, version }] of entries) {
    if (version.startsWith("160000") && !rawPath.lstat(top, `${raw}/.git`))
      emptySubmodules.push(`${rawPath.toText(raw)}/`);
    if (!skipWorktree) continue;
    for (let path = rawPath.toText(raw); path; path = path.slice(0, Math.max(0, path.lastIndexOf("/"))))
      leftOut.add(path);
  }
  return paths.filter(
    (path) =>
      excused.has(path) ||
      leftOut.has(path.replace(/\/$/, "")) ||
      emptySubmodules.some((dir) => `${path}/`.startsWith(dir)),
  );
}
