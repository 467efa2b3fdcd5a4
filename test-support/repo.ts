import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

// Starting a program from a large process costs more than Git's own work, so one shell runs several steps.
const COMMIT = 'git add -A && git commit -q --allow-empty -m "$1"';
const shell = (cwd, script, ...args) =>
  execFileSync("sh", ["-c", script, "sh", ...args], { cwd, stdio: "pipe" });

/** A throwaway folder holding `files`, a map from path to content. */
export function createFolder(files = {}, dir = mkdtempSync(join(tmpdir(), "folder-"))) {
  const folder = {
    dir,
    path: (...parts) => join(dir, ...parts),
    read: (path) => readFileSync(join(dir, path), "utf8"),
    has: (path) => existsSync(join(dir, path)),
    write(more) {
      for (const [path, content] of Object.entries(more)) {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), content);
      }
    },
    git: (...args) => execFileSync("git", args, { cwd: dir, encoding: "utf8", stdio: "pipe" }),
    commit(more = {}, message = "Change files") {
      folder.write(more);
      shell(dir, COMMIT, message);
    },
  };
  mkdirSync(dir, { recursive: true });
  folder.write(files);
  return folder;
}

/** A throwaway Git repository with `files` in its first commit. */
export function createRepo(files = {}, dir = undefined) {
  const repo = createFolder(files, dir);
  shell(repo.dir, `git init -q && ${COMMIT}`, "Start");
  return repo;
}
