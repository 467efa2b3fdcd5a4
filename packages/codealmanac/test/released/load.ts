import { execFileSync } from "node:child_process";
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createFolder } from "../../../../test-support/repo.js";
import { filesBelow, isBinary, padLines, ROOT, realName } from "./layout.mjs";

/** Unpacks a frozen format, such as "v1", into a throwaway project and home folder. */
export function loadReleased(format) {
  const fixture = fileURLToPath(new URL(format, import.meta.url));
  const { head, runs, modified } = JSON.parse(readFileSync(join(fixture, "manifest.json"), "utf8"));
  const root = createFolder();
  const repo = createFolder({}, root.path("shop"));
  repo.git("init", "-q", "-b", "main");
  const input = readFileSync(join(fixture, "history.fast-import"));
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repo.dir, input });
  // This fills Git's index, and fails if the history has not come out as it was.
  repo.git("read-tree", head);

  for (const name of filesBelow(join(fixture, "files"))) {
    const path = realName(name);
    const bytes = readFileSync(join(fixture, "files", name));
    const text = bytes.toString().replaceAll(ROOT, root.dir.replaceAll("\\", "/"));
    root.write({ [path]: isBinary(bytes) ? bytes : path.endsWith(".jsonl") ? padLines(text) : text });
    // Git keeps no times, and a lock from another machine is dead only once it is old.
    const time = path.includes("/lock/") ? 0 : modified[path];
    if (time !== undefined) utimesSync(root.path(path), new Date(time), new Date(time));
  }
  return { repo, home: createFolder({}, root.path("home")), runs };
}
