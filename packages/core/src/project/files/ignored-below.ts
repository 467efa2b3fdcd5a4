import { join } from "node:path";
import type { Repository } from "../../ports/repository.js";
import type { Project } from "../project.js";
import { relativeTo } from "./paths.js";

/** What Git ignores below `dirs`. All paths are from the project root, and a folder stands for all that it holds. */
export async function ignoredBelow(
  repository: Repository,
  { root, tree }: Project,
  dirs: string[],
): Promise<Set<string>> {
  if (!tree || dirs.length === 0) return new Set();
  const inTree = dirs.map((dir) => relativeTo(tree.top, join(root, dir)) || ".");
  const paths = (await repository.ignoredBelow?.(tree, inTree)) ?? [];
  return new Set(paths.map((path) => relativeTo(root, join(tree.top, path))));
}
