import { createHash } from "node:crypto";
import type { Checkout, TreeEntry } from "@codealmanac/staleness";
import type { Repository, WorkTree } from "../../ports/repository.js";

/** A checkout made of a repository's required methods, for an adapter that has no `history.open`. */
export function basicCheckout(repository: Repository, tree: WorkTree): Checkout {
  const { history } = repository;
  const commits = async () => (await history.commits(tree)).commits;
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
      return new Map(
        [...(await history.read(tree, names))].map(([name, bytes]) => [name, entryOf(name, bytes)]),
      );
    },
    async read(blobs, maxBytes, receive) {
      for (const [blob, bytes] of await history.read(tree, blobs))
        if (bytes.length <= maxBytes) receive(blob, bytes);
    },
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
