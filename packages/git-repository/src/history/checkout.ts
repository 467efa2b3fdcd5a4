import type { Checkout, CheckoutOptions, FileChange, TreeEntry, WorkTree } from "@codealmanac/core";
import { type GitOptions, rawPath, runGit, streamGit } from "@codealmanac/git-snapshot";
import { ignored } from "../ignored.js";
import { uncommitted } from "../state.js";
import { committedVersions, indexEntries, isEmptySubmodule, records } from "../versions.js";
import { blobSplitter, TooLarge } from "./blob-splitter.js";
import { commits } from "./graph.js";
import { parseChanges } from "./objects.js";
import { explainedInClone as explained, isPartial, NO_FETCHING, withoutSubmodules } from "./partial-clone.js";

/** A longer list of paths is no faster than none, and may not fit on a command line. */
const MOST_PATHS = 100;

/** Plumbing throughout: it runs none of the user's diff drivers, and no setting changes its output. */
export function openCheckout(tree: WorkTree, { signal, mayFetch }: CheckoutOptions = {}): Checkout {
  const { top } = tree;
  // No command here takes a lock, so one that hangs is killed at once.
  const options: GitOptions = { signal, graceMs: 0, ...(mayFetch ? {} : NO_FETCHING) };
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
    const sayable = wanted.filter((name) => !/[\n\r\0]/.test(name));
    const names = isPartial(tree) ? await withoutSubmodules(sayable, { git, readObjects }) : sayable;
    const lines =
      names.length > 0 ? (await git(["cat-file", "--batch-check", "--buffer"], names)).split("\n") : [];
    const entries = new Map<string, TreeEntry>();
    for (const [at, name] of names.entries()) {
      const [, id, type, size] = /^([0-9a-f]+) (blob|tree) (\d+)$/.exec(lines[at] ?? "") ?? [];
      if (id) entries.set(name, { id, kind: type === "blob" ? "file" : "folder", size: Number(size) });
    }
    return entries;
  }

  async function readObjects(ids: string[], receive: (chunk: Buffer) => void): Promise<void> {
    if (ids.length === 0) return;
    const input = `${ids.join("\n")}\n`;
    await explained(() =>
      streamGit(top, ["cat-file", "--batch", "--buffer"], { ...options, input }, receive),
    );
  }

  const read: Checkout["read"] = async (blobs, maxBytes, receive) => {
    const unread = new Set(blobs);
    const readAll = (ids: string[]) =>
      readObjects(
        ids,
        blobSplitter(maxBytes, (blob, bytes) => {
          unread.delete(blob);
          receive(blob, bytes);
        }),
      );
    try {
      await readAll(blobs);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      // Git unpacks whatever it is asked for. Asking for sizes costs a process, so it waits until one is too large.
      const rest = await lookup([...unread]);
      await readAll([...unread].filter((blob) => (rest.get(blob)?.size ?? 0) <= maxBytes));
    }
  };

  return {
    top,
    head: () => explained(() => headOf(top, options)),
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
    files: () => explained(() => undeletedFiles(top, options)),
    uncommitted: () => explained(() => uncommitted(tree, ".", options)),
    absentByDesign: (paths) => explained(() => absentByDesign(top, paths, options)),
  };
}

/** The index lists a deleted file until that is staged, and staging must change no verdict. */
async function undeletedFiles(top: string, options: GitOptions): Promise<string[]> {
  const list = async (...flags: string[]) =>
    records(await runGit(top, ["ls-files", "-z", ...flags], options));
  const [tracked, tagged] = await Promise.all([
    list("--recurse-submodules"),
    list("-t", "--deleted", "--others", "--exclude-standard"),
  ]);
  const paths = new Set(tracked);
  for (const entry of tagged) {
    if (entry.startsWith("?")) paths.add(entry.slice(2));
    else paths.delete(entry.slice(2));
  }
  return [...paths].map(rawPath.toText);
}

async function headOf(top: string, options: GitOptions): Promise<string | undefined> {
  return (
    (await runGit(top, ["rev-parse", "-q", "--verify", "HEAD"], { ...options, allowExit: 1 })).trim() ||
    undefined
  );
}

async function absentByDesign(top: string, paths: string[], options: GitOptions): Promise<string[]> {
  const [isIgnored, entries] = await Promise.all([
    ignored(top, paths, options),
    indexEntries(top, ["."], options),
  ]);
  // A committed file is gone whatever the rules say, and whether or not its deletion is staged.
  const committed =
    isIgnored.length > 0 ? await committedVersions(top, await headOf(top, options), "", options) : undefined;
  const excused = new Set(isIgnored.filter((path) => !committed?.has(rawPath.fromText(path))));
  const emptySubmodules: string[] = [];
  const leftOut = new Set<string>();
  for (const [raw, entry] of entries) {
    if (isEmptySubmodule(top, raw, entry)) emptySubmodules.push(`${rawPath.toText(raw)}/`);
    if (!entry.skipWorktree) continue;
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
