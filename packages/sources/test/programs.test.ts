import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { pretendPlatform } from "../../../test-support/platform.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createSourceReaders } from "../src/index.js";

afterEach(() => vi.unstubAllEnvs());

const read = (name, input, { dir }) =>
  createSourceReaders()
    .find((reader) => reader.name === name)
    .read(input, { root: dir, tree: { top: dir }, wikiDir: ".almanac", maxBytes: 1e6, warn() {} });

test.each([
  ["linux", "gh"],
  ["win32", "gh.CMD"],
])("by the rules of %s, a repository's own %s is never started", async (platform, program) => {
  const repo = createFolder({ [program]: "#!/bin/sh\n: > started\n" });
  chmodSync(repo.path(program), 0o755);
  // A library that first loads under another platform's name would keep that for the later tests.
  await import("../src/github/read.js");
  vi.stubEnv("PATH", [".", "", createFolder().dir].join(delimiter));
  pretendPlatform(platform);
  await expect(read("github", "github:pr:1", repo)).rejects.toMatchObject({ code: "gh-missing" });
  expect(repo.has("started")).toBe(false);
});

test("without gh, an issue's URL on an unknown host is left to the next reader", async () => {
  vi.stubEnv("PATH", createFolder().dir);
  expect(await read("github", "https://forge.localhost/a/b/issues/1", createFolder())).toBeUndefined();
});

test("a commit's message is read whole when Git shows logs in UTF-16", async () => {
  const repo = createRepo();
  repo.commit({ "a.ts": "1\n" }, "Décide: 三回");
  repo.git("config", "i18n.logOutputEncoding", "UTF-16");
  const [{ text }] = await read("git", "git:range:HEAD~1..HEAD", repo);
  expect(text).toMatch(/^# Décide: 三回\n.*\n\+1\n/s);
});

test("git:diff leaves out and names untracked files that it cannot take", async () => {
  const repo = createRepo({ "a.ts": "1\n" });
  repo.write({
    "a.ts": "2\n",
    "big.log": "a".repeat(2e6),
    "lines.log": "a\n".repeat(4e5),
    "pylock.toml": "a",
    shut: "a",
  });
  chmodSync(repo.path("shut"), 0);
  const [{ text }] = await read("git", "git:diff", repo);
  expect(text).toContain("\n+2\n");
  expect(text).toContain("- `big.log` (too large)\n- `lines.log` (too large)\n- `pylock.toml` (lock file)");
  // Root can read any file, and Windows has no such mode.
  if (process.getuid?.()) expect(text).toContain("- `shut` (unreadable)");
});
