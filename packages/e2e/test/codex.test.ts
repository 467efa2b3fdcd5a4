import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { addFile, createCodexProject } from "../support/codex.js";
import { page } from "../support/project.js";

const PAGE = ".almanac/pages/retry-policy.md";
const content = page("Retry policy", "The gateway bans a fourth attempt: see [[src/retry.ts]].");
const writing = [addFile(PAGE, content), { text: "Wrote one page." }];
const INGEST = ["ingest", "note.md", "--harness", "codex"];
const lastAsked = (sandbox) => JSON.stringify(sandbox.requests.at(-1).body.input);

test("a note becomes a page that search finds", async () => {
  const { cli, repo, sandbox } = await createCodexProject([{ cmd: "cat src/retry.ts; env" }, ...writing]);

  const run = await cli(...INGEST, "--progress");

  expect(run.json, run.stderr).toMatchObject({
    status: "done",
    harness: "codex",
    summary: "Wrote one page.",
    changes: [{ path: PAGE, kind: "added" }],
  });
  expect(run.json.costUsd).toBeUndefined();
  expect(run.stderr).toContain(`Writing ${PAGE}`);
  expect(repo.read(PAGE)).toBe(content);
  expect((await cli("search", "gateway")).json).toMatchObject([{ id: "retry-policy" }]);
  expect(lastAsked(sandbox)).toContain("attempts = 3");
  expect(lastAsked(sandbox)).not.toContain("CODEX_API_KEY");
  expect(sandbox.processes()).toEqual([]);
});

test.each([false, true])("source files stay as they are (userConfig: %s)", async (userConfig) => {
  const { cli, repo, sandbox, configure } = await createCodexProject([
    addFile("src/new.ts", "changed\n"),
    { cmd: "echo changed > src/retry.ts; echo changed > ~/project/src/retry.ts" },
    { cmd: 'echo "copy: $(cat src/*) tree: $(cat ~/project/src/*)."' },
    ...writing,
  ]);
  // The script is fixed before the repository has a path.
  symlinkSync(repo.dir, sandbox.home.path("project"));
  configure({ userConfig });
  sandbox.home.write({ ".codex/config.toml": 'sandbox_mode = "danger-full-access"\n' });

  const run = await cli(...INGEST);

  expect(run.json, run.stderr).toMatchObject({ status: "done", changes: [{ path: PAGE }] });
  expect(lastAsked(sandbox)).toContain("copy: export const attempts = 3; tree: export const attempts = 3;.");
  expect(repo.git("status", "--porcelain", "src")).toBe("");
});

test("userConfig keeps a custom provider, which needs no login", async () => {
  const env = { CODEX_API_KEY: "", OWN_KEY: "own" };
  const { cli, sandbox, configure } = await createCodexProject(writing, { env });
  expect((await cli(...INGEST)).stdout).toContain("not logged in");
  const provider = `{ name = "own", base_url = "${sandbox.url}", env_key = "OWN_KEY", wire_api = "responses" }`;
  sandbox.home.write({ ".codex/config.toml": `model_provider = "own"\nmodel_providers.own = ${provider}\n` });
  configure({ userConfig: true, config: { "analytics.enabled": false } });

  expect((await cli(...INGEST)).json).toMatchObject({ status: "done", changes: [{ path: PAGE }] });
  expect(sandbox.requests[0].headers.authorization).toBe("Bearer own");
});

test.each([
  [401, "auth"],
  [429, "rate-limit"],
])("a %i is reported as %s", { timeout: 90_000 }, async (status, reason) => {
  const { cli, repo } = await createCodexProject([addFile(PAGE, content), { status }]);

  const run = await cli(...INGEST);

  expect(run.json, run.stderr).toMatchObject({ status: "failed", reason });
  expect(run.code).toBe(1);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a sandbox that cannot start is an error, and no model is asked", async () => {
  // Codex falls back on its own bubblewrap unless this one's help lists the options that it needs.
  const bwrap = `#!/bin/sh
[ "$1" = --help ] && echo '--argv0 --perms --as-pid-1 --ro-bind-fd' && exit
echo 'bwrap: No permissions to create new namespace' >&2
exit 1
`;
  const bin = createFolder({ bwrap });
  chmodSync(bin.path("bwrap"), 0o755);
  const { cli, sandbox } = await createCodexProject(writing, { programs: { bwrap: bin.path("bwrap") } });

  const run = await cli(...INGEST);

  expect(run.stdout).toContain("sandbox cannot start");
  expect(run.code).not.toBe(0);
  expect(sandbox.requests).toEqual([]);
});

test("a cancel during a command leaves no process and no change", async () => {
  // Codex gives a command a network namespace of its own, so it is found by its words.
  const cmd = `sleep 60.${process.pid}`;
  const isRunning = () =>
    execFileSync("ps", ["-eo", "args="], { encoding: "utf8" }).split("\n").includes(cmd);
  const { start, repo, sandbox } = await createCodexProject([{ cmd, yield_time_ms: 30_000 }]);
  const { child, done } = start(...INGEST);
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(true);

  child.kill("SIGINT");

  expect((await done).json).toMatchObject({ status: "cancelled", changes: [] });
  await expect.poll(isRunning, { timeout: 10_000 }).toBe(false);
  expect(sandbox.processes()).toEqual([]);
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
});

test("the harness passes the conformance checks", { timeout: 180_000 }, async () => {
  const { sandbox, config } = await createCodexProject(writing);
  // The checks start Codex, so they run inside the namespace, where only plain JavaScript loads.
  const out = createFolder();
  await build({
    entry: {
      checks: fileURLToPath(new URL("../../harness-codex/test/conformance-driver.ts", import.meta.url)),
    },
    outDir: out.dir,
    outExtension: () => ({ js: ".mjs" }),
    tsconfig: fileURLToPath(new URL("../../../tsconfig.base.json", import.meta.url)),
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    noExternal: [/./],
    format: "esm",
    target: "node20",
    config: false,
    silent: true,
  });

  const run = await sandbox.start("node", [out.path("checks.mjs"), JSON.stringify(config)]).done;

  expect(run.code, run.stdout + run.stderr).toBe(0);
  expect(run.stdout).toContain("passed: a cancel ends the process tree");
  expect(sandbox.processes()).toEqual([]);
});
