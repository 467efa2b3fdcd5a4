import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, closeSync, openSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { asUser, bin, cli } from "../../../test-support/cli.js";
import { createProject, PAGES, scriptedHarness } from "../../../test-support/wiki.js";

const INGEST = ["ingest", "note.md", "--harness", "verbatim"];
const LIMIT = 50 * 1024 * 1024;
const listing = () =>
  scriptedHarness(`return { status: "succeeded", output: fs.readdirSync(request.cwd).join(" ") };`);

describe("the private copy", () => {
  test("leaves out an untracked file past the limit, and never reads it", async () => {
    const repo = createProject();
    repo.write({ "dump.sql": "", "small.sql": "x" });
    // Reading a terabyte of holes would outlast the test.
    truncateSync(repo.path("dump.sql"), 1024 ** 4);
    const { json } = await cli(repo.dir, ["ingest", "note.md", "--harness", listing(), "--json"]);
    expect(json.summary).toContain("small.sql");
    expect(json.summary).not.toContain("dump.sql");
    expect(json.warnings).toEqual([
      { code: "not-copied", message: expect.stringMatching(/50 MB: dump.sql/) },
    ]);
  });

  test("keeps a tracked file of that size", async () => {
    const repo = createProject({ "model.bin": Buffer.alloc(LIMIT + 1) });
    const { json } = await cli(repo.dir, ["ingest", "note.md", "--harness", listing(), "--json"]);
    expect(json).toMatchObject({ summary: expect.stringContaining("model.bin"), warnings: [] });
  });

  test("leaves out untracked files that cannot be read", () => {
    const repo = createProject();
    repo.write({ "root.log": "x", "listed/a.txt": "x", "closed/b.txt": "x" });
    for (const [path, mode] of [
      ["root.log", 0],
      ["listed", 0o400],
      ["closed", 0],
    ])
      chmodSync(repo.path(path), mode);
    const [program, ...args] = [...asUser, bin, ...INGEST, "--json"];
    const { stdout } = spawnSync(program, args, { cwd: repo.dir, encoding: "utf8" });
    for (const path of ["listed", "closed"]) chmodSync(repo.path(path), 0o700);
    expect(JSON.parse(stdout)).toMatchObject({
      status: "done",
      warnings: [
        { code: "not-copied", message: expect.stringContaining("cannot be read: listed/a.txt, root.log") },
      ],
    });
  });
});

describe.each([
  ["a run", [], [...INGEST, "--commit"]],
  ["runs apply", [...INGEST, "--dry-run"], ["runs", "apply", "--commit"]],
])("Ctrl-C during a commit hook of %s", (_, first, args) => {
  test("exits with 130, and leaves the pages in place and the index as it was", async () => {
    const repo = createProject();
    if (first.length > 0) await cli(repo.dir, first);
    repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\ntouch .git/hooked\nsleep 600\n" });
    chmodSync(repo.path(".git/hooks/pre-commit"), 0o755);
    const child = spawn(process.execPath, [bin, ...args], { cwd: repo.dir, detached: true, stdio: "ignore" });
    await expect.poll(() => repo.has(".git/hooked"), { timeout: 20_000 }).toBe(true);
    // A terminal sends it to the whole process group.
    process.kill(-child.pid, "SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(repo.git("status", "--porcelain")).toBe(`?? ${PAGES}/note.md\n`);
    const { json } = await cli(repo.dir, ["runs", "show", "--json"]);
    expect(json).toMatchObject({ status: "done", error: { code: "cancelled" } });
  });
});

describe("a full disk behind an output", () => {
  function into(stream, args) {
    const full = openSync("/dev/full", "w");
    const stdio = ["ignore", "pipe", "pipe"].with(stream, full);
    const result = spawnSync(process.execPath, [bin, ...args], {
      cwd: createProject().dir,
      stdio,
      encoding: "utf8",
    });
    closeSync(full);
    return result;
  }

  test.each([[["search", "invoices"]], [["list", "--json"]], [["--help"]], [INGEST]])(
    "fails %j with one plain error",
    (args) => {
      const { status, stderr } = into(1, args);
      expect(stderr).toMatch(
        /^error: the command's output could not be written: ENOSPC[^\n]*\nFree some space[^\n]*\n$/,
      );
      expect(status).toBe(1);
    },
  );

  test("does not stop a run whose progress it would show", () => {
    const { status, stdout } = into(2, [...INGEST, "--progress", "--json"]);
    expect([status, JSON.parse(stdout).status]).toEqual([0, "done"]);
  });
});
