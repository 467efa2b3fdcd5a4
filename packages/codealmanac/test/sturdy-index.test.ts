import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createWiki } from "./index-scene.js";

test("sees an edit that keeps the size and the time, a new page, and a removal", async () => {
  const { file, write, find } = createWiki();
  utimesSync(file("animal"), 1000, 1000);
  expect(await find("walrus")).toEqual(["animal"]);
  write("animal", "badger");
  utimesSync(file("animal"), 1000, 1000);
  expect(await find("badger")).toEqual(["animal"]);
  write("other", "badger");
  rmSync(file("animal"));
  expect(await find("badger")).toEqual(["other"]);
});

test("follows a checkout", async () => {
  const { write, git, find } = createWiki();
  git("add", "-A");
  git("commit", "-qm", "One");
  write("animal", "badger");
  git("commit", "-qam", "Two");
  expect(await find("badger")).toEqual(["animal"]);
  git("checkout", "-q", "HEAD~");
  expect([await find("badger"), await find("walrus")]).toEqual([[], ["animal"]]);
});

const USER_VERSION_AT = 60;
const withVersion = (bytes, change) => {
  bytes.writeUInt32BE(bytes.readUInt32BE(USER_VERSION_AT) + change, USER_VERSION_AT);
  return bytes;
};

test.each([
  ["not a database", () => Buffer.from("Not a database. ".repeat(500))],
  ["overwritten after its header", (bytes) => bytes.fill(0xa5, 8192)],
  ["truncated", (bytes) => bytes.subarray(0, bytes.length / 2)],
  ["empty", () => Buffer.alloc(0)],
  ["older", (bytes) => withVersion(bytes, -1)],
  ["newer", (bytes) => withVersion(bytes, 1)],
])("replaces an index that is %s", async (_, damage) => {
  const { index, find } = createWiki();
  await find("walrus");
  const damaged = damage(readFileSync(index));
  writeFileSync(index, damaged);
  expect(await find("walrus")).toEqual(["animal"]);
  expect(readFileSync(index).equals(damaged)).toBe(false);
});

test("outside Git, keeps the index in the user's cache", async () => {
  const { cwd, home, write, find } = createWiki({ git: false });
  expect(await find("walrus")).toEqual(["animal"]);
  write("animal", "badger");
  expect(await find("badger")).toEqual(["animal"]);
  expect(readdirSync(cwd)).toEqual([".almanac"]);
  expect(readdirSync(join(home, ".cache/codealmanac/indexes"))).toHaveLength(1);
});

test.each([
  ["damaged", (bytes) => bytes.fill(0xa5, bytes.length - 2000, bytes.length - 1000)],
  ["for other source", (bytes) => bytes.fill(" ", 0, 5)],
])("replaces compiled code that is %s", async (_, damage) => {
  const { home, find } = createWiki();
  await find("walrus");
  const code = join(home, ".cache/codealmanac/code");
  const file = join(code, readdirSync(code)[0], "cli.cjs");
  const saved = statSync(file).mtimeMs;
  await find("walrus");
  expect(statSync(file).mtimeMs).toBe(saved);
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(await find("walrus")).toEqual(["animal"]);
  expect(readFileSync(file).equals(damaged)).toBe(false);
});

// Permissions do not bind root, so the folders are mounted read-only, in a namespace of the test's own.
const READ_ONLY = `for dir in "$PWD/.git" "$HOME"; do
  mount --bind "$dir" "$dir" && mount -o remount,bind,ro "$dir" && ! touch "$dir/probe" 2>/dev/null || exit 99
done; exec "$@"`;
const canMount = spawnSync("unshare", ["-rm", "mount", "--bind", ".", "."]).status === 0;

describe.skipIf(!canMount)("where the Git directory and home are read-only", () => {
  test.each(["current", "stale", "corrupt", "absent"])("searches with an index that is %s", async (state) => {
    const { cwd, env, index, write, find } = createWiki();
    if (state !== "stale") write("animal", "badger");
    if (state !== "absent") await find("common");
    if (state === "stale") write("animal", "badger");
    if (state === "corrupt") writeFileSync(index, "Not a database. ".repeat(500));
    const args = ["-rm", "sh", "-c", READ_ONLY, "sh", process.execPath, bin, "search", "badger", "--json"];
    const { status, stdout, stderr } = spawnSync("unshare", args, {
      cwd,
      env: { ...process.env, ...env },
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toMatchObject([{ id: "animal" }]);
  });
});
