import { posix } from "node:path";
import type { TreeView } from "../../project/files/tree-view.js";
import { referenceKey } from "../../read/references.js";

/** Where things that are not at their path have gone. Undefined unless there is exactly one candidate. */
export interface MovedPaths {
  file(path: string): string | undefined;
  page(path: string): string | undefined;
}

export function findMovedPaths(tree: TreeView, pages: Iterable<string>): MovedPaths {
  const byName = new Map<string, string[]>();
  for (const path of pages) byName.set(referenceKey(path), [...(byName.get(referenceKey(path)) ?? []), path]);
  return {
    file(path) {
      if (tree.exists(path) || posix.isAbsolute(path) || path.startsWith("../")) return undefined;
      const found = only(inAnyCase(tree, path));
      return found && path.endsWith("/") ? `${found}/` : found;
    },
    page(path) {
      const alike = byName.get(referenceKey(path)) ?? [];
      const spellings = [path, `${path}.md`, posix.join(path, "README.md")].map((each) => each.toLowerCase());
      return only(alike.filter((each) => spellings.includes(each.toLowerCase()))) ?? only(alike);
    },
  };
}

const only = (paths: string[]) => (paths.length === 1 ? paths[0] : undefined);

function inAnyCase(tree: TreeView, path: string): string[] {
  let found = [""];
  for (const part of path.toLowerCase().split("/").filter(Boolean)) {
    found = found.flatMap((dir) =>
      [...tree.entries(dir).keys()]
        .filter((name) => name.toLowerCase() === part)
        .map((name) => posix.join(dir, name)),
    );
  }
  return found.filter(tree.exists);
}
