import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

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
      folder.git("add", "-A");
      folder.git("commit", "-q", "--allow-empty", "-m", message);
    },
  };
  mkdirSync(dir, { recursive: true });
  folder.write(files);
  return folder;
}

/** A throwaway Git repository with `files` in its first commit. */
export function createRepo(files = {}, dir = undefined) {
  const repo = createFolder(files, dir);
  repo.git("init", "-q");
  repo.commit({}, "Start");
  return repo;
}
