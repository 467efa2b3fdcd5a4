import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runGit } from "@codealmanac/git-snapshot";
import type { Mirror } from "./mirrors.js";
import { remove } from "./walk.js";

// Our own Git commands use a store that lies outside the copy. The copy's `.git` is a few small
// files that borrow the store's objects: we write it afresh for each run, and never run Git on it.

const ATTRIBUTES = "* -text -eol -filter -ident -working-tree-encoding\n";
const SETTINGS = `[core]
autocrlf = false
fsmonitor =
hooksPath = /dev/null
splitIndex = false
untrackedCache = false
bigFileThreshold = 16m
compression = 1
[commit]
gpgSign = false
[gc]
auto = 0
[user]
name = codealmanac
email = codealmanac@localhost
`;
/**
 * The copy's paths are longer than the work tree's, and Git for Windows refuses those over 260 characters unless
 * it is told otherwise. The setting is not one of the store's own, because an older store would lack it.
 */
const LONG_PATHS = { flags: ["-c", "core.longpaths=true"], config: "[core]\nlongpaths = true\n" };

function writeFiles(dir: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

export const hasStore = ({ store }: Mirror) => existsSync(join(store, "index"));

/** Brings the store's index up to date with the copy, and returns a commit of it. */
export async function commitFiles(
  mirror: Mirror,
  { written, removed }: { written: string[]; removed: string[] },
  signal?: AbortSignal,
): Promise<string> {
  const { dir, store } = mirror;
  const ours = Object.keys(process.env).filter((name) => /^GIT_(?!EXEC_PATH)/.test(name));
  const env = {
    ...Object.fromEntries(ours.map((name) => [name, undefined])),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    // The copy's branch is written as a plain file, whatever this Git's default is.
    GIT_DEFAULT_REF_FORMAT: "files",
    GIT_DIR: store,
    GIT_WORK_TREE: dir,
  };
  const git = async (args: string[], paths: string[] = []) => {
    const input = paths.map((path) => `${path}\0`).join("");
    return (await runGit(dir, [...LONG_PATHS.flags, ...args], { env, signal, input })).trim();
  };

  if (!hasStore(mirror)) {
    await git(["init", "-q", "--template="]);
    const config = readFileSync(join(store, "config"), "utf8").replace(/^[ \t]*worktree = .*\n/m, "");
    writeFiles(store, { config: config + SETTINGS, "info/attributes": ATTRIBUTES });
    await git(["read-tree", "--empty"]);
  }
  if (removed.length > 0) await git(["update-index", "--force-remove", "-z", "--stdin"], removed);
  if (written.length > 0) await git(["update-index", "--add", "--replace", "-z", "--stdin"], written);
  return git(["commit-tree", "-m", "The work tree, as copied", await git(["write-tree"])]);
}

export function installGitDir({ dir, store }: Mirror, commit: string): void {
  const gitDir = join(dir, ".git");
  remove(gitDir);
  writeFiles(gitDir, {
    HEAD: "ref: refs/heads/main\n",
    config: readFileSync(join(store, "config"), "utf8") + LONG_PATHS.config,
    "info/attributes": ATTRIBUTES,
    "objects/info/alternates": "../../../git/objects\n",
    "refs/heads/main": `${commit}\n`,
  });
  copyFileSync(join(store, "index"), join(gitDir, "index"));
}
