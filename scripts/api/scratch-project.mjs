import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const HARNESS = fileURLToPath(new URL("scripted-harness.mjs", import.meta.url));

// The pages are stale, broken, archived and cited on purpose, so that optional fields show in the answers.
const FILES = {
  "src/retry.ts": "export const MAX_ATTEMPTS = 3;\nexport const keep = 1;\n",
  "src/old-name.ts": "export const queueLength = 10;\n",
  "note.md": "# Timeouts\n\nA request ends after ten seconds.\n",
  "second.md": "# Caching\n\nAnswers are kept for a minute.\n",
  "third.md": "# Logging\n\nEach request is logged once.\n",
  ".almanac/pages/retries.md": `---
title: Retries
summary: How often a request is retried.
topics: [network]
sources:
  - { id: code, type: file, path: src/retry.ts, title: The code, note: Sets the limit. }
---
# Retries

\`MAX_ATTEMPTS\` in [[src/retry.ts]] limits retries [@code]. See [[queue]].

## Limits

A request is tried three times.
`,
  ".almanac/pages/queue.md":
    "---\ntitle: Queue\ntopics: [network]\n---\n# Queue\n\nIt is in [[src/old-name.ts]]. See [[retries]] and [[nowhere]].\n",
  ".almanac/pages/legacy.md": "---\ntitle: Legacy\n---\n# Legacy\n\nRequests were once sent by hand.\n",
};

/** A small repository with a wiki, and an empty home. No agent CLI is on its PATH, on any machine. */
export function createScratchProject(bin) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "codealmanac-api-")));
  const [dir, home, programs] = ["repo", "home", "bin"].map((name) => join(top, name));
  for (const folder of [dir, home, programs]) mkdirSync(folder);
  for (const name of ["git", "ps"]) {
    const found = process.env.PATH.split(delimiter)
      .map((folder) => join(folder, name))
      .find(existsSync);
    if (found) symlinkSync(found, join(programs, name));
  }
  const options = { cwd: dir, env: { HOME: home, PATH: programs, GIT_CONFIG_NOSYSTEM: "1" } };

  function write(path, content) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  const git = (...args) => execFileSync("git", args, options);
  function commit() {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change the project");
  }
  function start(args) {
    return spawn(process.execPath, [bin, ...args], { ...options, timeout: 120_000 });
  }

  write("../home/.gitconfig", "[user]\nname = Test\nemail = test@example.com\n");
  git("init", "--quiet", "--initial-branch=main");
  return {
    dir,
    write,
    commit,
    start,
    run: (args, input = "") => {
      const child = start(args);
      child.stdin.end(input);
      return finished(child);
    },
    addPages() {
      for (const [path, content] of Object.entries(FILES)) write(path, content);
      commit();
      write("src/retry.ts", "export const LIMIT = 5;\nexport const keep = 1;\n");
      git("mv", "src/old-name.ts", "src/new-name.ts");
      commit();
    },
    remove: () => rmSync(top, { recursive: true, force: true }),
  };
}

async function finished(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}
