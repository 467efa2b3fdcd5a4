import { createHash } from "node:crypto";
import type { Checkout, TreeEntry } from "@codealmanac/staleness";
import type { Repository, WorkTree } from "../../ports/repository.js";

/** `history.read` holds all its answers at once, and cannot tell their sizes beforehand. */
const BLOBS_AT_ONCE = 100;

/** A checkout made of a repository's required methods, for an adapter that has no `history.open`. */
export function basicCheckout(repository: Repository, tree: WorkTree, signal?: AbortSignal): Checkout {
  const checkout = untimedCheckout(repository, tree);
  if (!signal) return checkout;
  // The repository's methods take no signal. Their work goes on, but nobody waits for it.
  const timed =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      new Promise<Result>((resolve, reject) => {
        signal.throwIfAborted();
        const giveUp = () => reject(signal.reason);
        signal.addEventListener("abort", giveUp);
        call(...args)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", giveUp));
      });
  return {
    top: checkout.top,
    head: timed(checkout.head),
    commits: timed(checkout.commits),
    changes: timed(checkout.changes),
    differences: timed(checkout.differences),
    messages: checkout.messages,
    lookup: timed(checkout.lookup),
    read: timed(checkout.read),
    files: timed(checkout.files),
    uncommitted: timed(checkout.uncommitted),
    absentByDesign: timed(checkout.absentByDesign),
  };
}

function untimedCheckout(repository: Repository, tree: WorkTree): Checkout {
  const { history } = repository;
  const commits = async () => (await history.commits(tree)).commits;

  async function readEach(names: string[], receive: (name: string, bytes: Buffer) => void): Promise<void> {
    for (let at = 0; at < names.length; at += BLOBS_AT_ONCE)
      for (const entry of await history.read(tree, names.slice(at, at + BLOBS_AT_ONCE))) receive(...entry);
  }

  /** `read` knows only files, so a commit has a folder if it has one of the files that were ever in it. */
  async function foldersAmong(names: string[]): Promise<string[]> {
    if (names.length === 0) return [];
    const pathOf = (name: string) => name.slice(name.indexOf(":") + 1);
    const changes = await history.changes(
      tree,
      (await commits()).map(({ id }) => id),
    );
    const files = [...new Set(changes.map(({ path }) => path))];
    const below = new Map(
      [...new Set(names.map(pathOf))].map((path) => [
        path,
        files.filter((file) => file.startsWith(`${path}/`)),
      ]),
    );
    const inside = (name: string) =>
      (below.get(pathOf(name)) ?? []).map((file) => name + file.slice(pathOf(name).length));
    const found = new Set<string>();
    await readEach(names.flatMap(inside), (name) => found.add(name));
    return names.filter((name) => inside(name).some((file) => found.has(file)));
  }

  return {
    top: tree.top,
    head: async () => (await repository.head(tree)).commit,
    commits,
    async changes(ids, { paths, renames }) {
      const changes = await history.changes(tree, ids, paths);
      if (renames) return changes;
      return changes.flatMap(({ from, before, ...change }) =>
        from ? [{ commit: change.commit, path: from, before }, change] : [{ ...change, before }],
      );
    },
    // More than the differences, which costs time and changes no answer.
    async differences(pairs) {
      const ids = pairs.length > 0 ? (await commits()).map(({ id }) => id) : [];
      return (await history.changes(tree, ids)).flatMap((change) =>
        change.from ? [change, { ...change, path: change.from }] : change,
      );
    },
    messages: async () => new Map(),
    async lookup(names) {
      const entryOf = (name: string, bytes: Buffer): TreeEntry => {
        // A blob's id is its hash, by the same function as its commit's.
        const hash = createHash(/^\w{64}/.test(name) ? "sha256" : "sha1");
        return {
          id: hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex"),
          kind: "file",
          size: bytes.length,
        };
      };
      const entries = new Map<string, TreeEntry>();
      await readEach(names, (name, bytes) => entries.set(name, entryOf(name, bytes)));
      for (const name of await foldersAmong(names.filter((name) => name.includes(":") && !entries.has(name))))
        entries.set(name, { id: name, kind: "folder", size: 0 });
      return entries;
    },
    read: (blobs, maxBytes, receive) =>
      readEach(blobs, (blob, bytes) => bytes.length <= maxBytes && receive(blob, bytes)),
    files: () => history.files(tree, ""),
    uncommitted: () => repository.uncommitted(tree, "."),
    async absentByDesign(paths) {
      const [ignored, { leftOut }] = await Promise.all([
        repository.ignored(tree, paths),
        repository.unavailable(tree, paths),
      ]);
      return [
        ...ignored,
        ...paths.filter((path) => leftOut.some((file) => `${file}/`.startsWith(path.replace(/\/?$/, "/")))),
      ];
    },
  };
}
