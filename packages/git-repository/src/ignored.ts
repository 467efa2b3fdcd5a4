import { join } from "node:path";
import { type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";

export async function ignored(top: string, paths: string[], options?: GitOptions): Promise<string[]> {
  const found = await ignoredIn(top, paths.map(rawPath.fromText), options);
  return paths.filter((path) => found.has(rawPath.fromText(path)));
}

export async function ignoredBelow(top: string, dirs: string[]): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", "--"];
  const listed = await runGit(top, [...args, ...dirs.map((dir) => `:(literal)${dir}`)]);
  return listed.split("\0").filter(Boolean).map(rawPath.toText);
}

async function ignoredIn(top: string, paths: string[], options?: GitOptions): Promise<Set<string>> {
  const groups = new Map<string, string[]>();
  const boundaries = new Map<string, string | undefined>();
  for (const path of paths) {
    const parts = path.split("/");
    // Git refuses what lies outside the work tree, and no rule of its applies there.
    if (parts[0] === "" || parts.includes("..") || path.includes("\0")) continue;
    const folder = parts.slice(0, -1).join("/");
    if (!boundaries.has(folder)) boundaries.set(folder, boundaryOf(top, parts));
    const subject = boundaries.get(folder) ?? path;
    const group = groups.get(subject) ?? [];
    groups.set(subject, group);
    group.push(path);
  }
  const matched = await untracked(top, await matchRules(top, [...groups.keys()], options), options);
  const found = new Set<string>();
  for (const [subject, group] of groups) {
    if (matched.has(subject)) for (const path of group) found.add(path);
    else if (group.some((path) => path !== subject) && rawPath.lstat(top, subject)?.isDirectory()) {
      const inside = group.map((path) => path.slice(subject.length + 1));
      for (const path of await ignoredIn(join(top, rawPath.toText(subject)), inside, options)) {
        found.add(`${subject}/${path}`);
      }
    }
  }
  return found;
}

/** The link or inner repository that a path passes through: this repository's rules end there. */
function boundaryOf(top: string, parts: string[]): string | undefined {
  for (let depth = 1; depth < parts.length; depth++) {
    const folder = parts.slice(0, depth).join("/");
    const stats = rawPath.lstat(top, folder);
    if (!stats) break;
    if (stats.isSymbolicLink() || rawPath.lstat(top, `${folder}/.git`)) return folder;
  }
  return undefined;
}

async function matchRules(top: string, paths: string[], options?: GitOptions): Promise<string[]> {
  if (paths.length === 0) return [];
  // "./" keeps a leading colon from being read as pathspec magic.
  const input = paths.map((path) => `./${path}\0`).join("");
  const args = ["check-ignore", "--no-index", "--verbose", "--non-matching", "-z", "--stdin"];
  const fields = (await runGit(top, args, { ...options, input, allowExit: 1 })).split("\0");
  // An empty pattern is no match either: Git matches any folder with a blank line of a CRLF file.
  return paths.filter((_, at) => /^[^!]/.test(fields[at * 4 + 2] ?? ""));
}

/** Rules do not apply to a tracked file. */
async function untracked(top: string, paths: string[], options?: GitOptions): Promise<Set<string>> {
  const rest = new Set(paths);
  if (rest.size === 0) return rest;
  for (const path of (await runGit(top, ["ls-files", "-z"], options)).split("\0")) rest.delete(path);
  return rest;
}
