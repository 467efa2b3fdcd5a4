import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { hasCode } from "../../model/errors.js";
import type { Repository, WorkTree } from "../../ports/repository.js";
import { ignoredIn } from "../git-project.js";
import type { Project } from "../project.js";
import { relativeTo, staysInside } from "./paths.js";

type Kind = "file" | "folder" | "link";
export type FileFault = "absolute" | "outside" | "missing" | "ignored";

/** Paths are from the project root, and their case counts on every disk. */
export interface TreeView {
  entries(dir: string): Map<string, Kind>;
  /** Asks only the disk and the overlay. */
  exists(path: string): boolean;
  /** What is wrong with those of `paths` that a page should not cite. Asks Git too. */
  faults(paths: Iterable<string>): Promise<Map<string, FileFault>>;
}

/** The work tree, were each file of `overlay` there (true) or not (false). Reads each folder once. */
export function viewTree(repository: Repository, project: Project, overlay: Map<string, boolean>): TreeView {
  const { root, tree } = project;
  const top = tree?.top ?? root;
  const fullPath = (path: string) => relativeTo(top, join(root, path));
  const laid = new Map([...overlay].map(([path, there]) => [fullPath(path), there]));
  const listings = new Map<string, Map<string, Kind>>();

  function list(dir: string): Map<string, Kind> {
    const known = listings.get(dir);
    if (known) return known;
    const found = reachable(() => readdirSync(join(top, dir), { withFileTypes: true })) ?? [];
    const names = new Map(found.map((entry) => [entry.name, kindOf(entry)]));
    const prefix = dir && `${dir}/`;
    for (const [path, there] of laid) {
      if (!path.startsWith(prefix)) continue;
      const [name = "", below] = path.slice(prefix.length).split("/");
      if (there) names.set(name, below ? "folder" : "file");
      // Git keeps no empty folder, so one goes with its last file.
      else if (names.get(name) === "folder" ? list(prefix + name).size === 0 : !below) names.delete(name);
    }
    listings.set(dir, names);
    return names;
  }

  /** Without Git, a named folder is its own root, and nothing says where the project around it ends. */
  function faultOutside(path: string): FileFault | undefined {
    if (tree || !project.dialect) return "outside";
    return existsSync(join(root, path)) ? undefined : "missing";
  }

  function faultOnDisk(path: string): FileFault | undefined {
    if (win32.isAbsolute(path)) return "absolute";
    if (!staysInside(fullPath(path))) return faultOutside(path);
    let at = "";
    for (const part of fullPath(path).split("/").filter(Boolean)) {
      const names = list(at);
      const name = [part, part.normalize("NFC"), part.normalize("NFD")].find((each) => names.has(each));
      if (name === undefined) return "missing";
      at = posix.join(at, name);
      if (names.get(name) !== "link") continue;
      const real = reachable(() => realpathSync.native(join(top, at)));
      if (real === undefined) return "missing";
      at = relativeTo(top, real);
      if (!staysInside(at)) return faultOutside(path);
    }
    return undefined;
  }

  async function faults(paths: Iterable<string>): Promise<Map<string, FileFault>> {
    const found = new Map<string, FileFault>();
    const present: string[] = [];
    for (const path of new Set(paths)) {
      const fault = faultOnDisk(path);
      if (fault) found.set(path, fault);
      else if (fullPath(path) !== "") present.push(path);
    }
    if (!tree) return found;
    const inGit = { ...project, tree };
    // A sparse checkout, or a submodule that is not checked out, leaves tracked files off the disk.
    const absent = [...found.keys()].filter(
      (path) => found.get(path) === "missing" && !laid.has(fullPath(path)),
    );
    const [isLeftOut, ignored] = await Promise.all([
      absent.length > 0 ? leftOutTest(repository, tree) : undefined,
      ignoredIn(repository, inGit, present),
    ]);
    for (const path of absent) if (isLeftOut?.(fullPath(path))) found.delete(path);
    for (const path of ignored) found.set(path, "ignored");
    return found;
  }

  return { entries: (dir) => list(fullPath(dir)), exists: (path) => !faultOnDisk(path), faults };
}

/** Tells the files that a sparse checkout leaves out, the folders above them, and all in a submodule that is empty. */
async function leftOutTest(repository: Repository, tree: WorkTree): Promise<(path: string) => boolean> {
  const { leftOut, emptySubmodules = [] } = await repository.unavailable(tree, ["."]);
  const paths = new Set<string>();
  for (const file of leftOut) {
    for (let path = file; path !== "." && !paths.has(path); path = posix.dirname(path)) paths.add(path);
  }
  return (path) => paths.has(path) || emptySubmodules.some((dir) => `${path}/`.startsWith(`${dir}/`));
}

const kindOf = (entry: Dirent): Kind =>
  entry.isSymbolicLink() ? "link" : entry.isDirectory() ? "folder" : "file";

/** Undefined when the path leads nowhere. */
function reachable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "ELOOP", "EACCES", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"))
      return undefined;
    throw error;
  }
}
