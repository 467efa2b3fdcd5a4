import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, startCli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, PAGES, scriptedHarness } from "../../../test-support/wiki.js";

const VERBATIM = ["--harness", "verbatim"];

test("init, ingest, ingest and search need no commit between them", async () => {
  const repo = createRepo({ "note.md": "# Retries\n\nReceivers restart slowly.\n" });
  expect((await cli(repo.dir, ["init", "--json"])).json.created).toHaveLength(2);
  expect((await cli(repo.dir, ["init", "--json"])).json.created).toEqual([]);
  const first = await cli(repo.dir, ["ingest", "note.md", ...VERBATIM]);
  expect(first).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(/added.*\n.*done: 1 file changed/),
  });
  const piped = await cli("/", ["-C", repo.dir, "ingest", "-", ...VERBATIM, "--json"], {
    input: "# Queues\n\nFIFO.",
  });
  expect(piped.json).toMatchObject({ status: "done", inputs: ["-"] });
  expect((await cli(repo.dir, ["search", "receivers", "--json"])).json).toMatchObject([{ title: "Retries" }]);

  const { json: runs } = await cli(repo.dir, ["runs", "--json"]);
  expect(runs.map(({ inputs }) => inputs)).toEqual([["-"], ["note.md"]]);
  expect((await cli(repo.dir, ["runs", "show", "--json"])).json).toEqual(runs[0]);
  expect((await cli(repo.dir, ["runs", "logs", runs[1].id])).stdout).toMatch(
    /Running verbatim[\s\S]*Run done/,
  );
});

test.each([
  [["ingest", "absent.md", ...VERBATIM], 1, "input-not-found"],
  [["ingest", "note.md", "--harness", "claud"], 1, "harness-not-found"],
  [["runs", "show", "../x"], 1, "run-not-found"],
  [["ingest", ...VERBATIM], 2, "usage"],
  [["ingest", "note.md", "--timeout", "soon"], 2, "usage"],
  [["nonsense"], 2, "usage"],
])("%j exits %i with the code %s", async (args, code, name) => {
  const result = await cli(createProject().dir, [...args, "--json"]);
  expect(result).toMatchObject({
    code,
    json: { error: { code: name } },
    stderr: expect.stringContaining("error"),
  });
});

test("with no claude on the path, ingest and doctor say so and nothing falls back", async () => {
  const repo = createProject();
  const config = createFolder({
    "codealmanac/config.json": '{"harnesses":{"claude":{"command":"no-such-claude"}}}',
  });
  const env = { XDG_CONFIG_HOME: config.dir };
  expect((await cli(repo.dir, ["ingest", "note.md", "--json"], { env })).json.error.code).toBe(
    "harness-not-ready",
  );
  expect(await cli(repo.dir, ["doctor", "--json"], { env })).toMatchObject({ code: 1, json: { ok: false } });
  expect(await cli(repo.dir, ["doctor", ...VERBATIM])).toMatchObject({ code: 0 });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a harness is found by package name from the project, but never on the project's word alone", async () => {
  const repo = createProject({
    ".gitignore": "node_modules\n",
    ".almanac/config.json": '{"harness":"acme"}',
  });
  repo.write({
    "node_modules/acme/package.json": '{"name":"acme","exports":{"import":"./main.mjs"}}',
    "node_modules/acme/main.mjs": `console.error("loaded");${readFileSync(scriptedHarness(""), "utf8")}`,
  });
  const unasked = await cli(repo.dir, ["ingest", "note.md", "--json"]);
  expect(unasked.json.error.code).toBe("harness-not-found");
  expect(unasked.stderr).not.toMatch(/^loaded/m);
  for (const name of ["acme", "../node_modules/acme"]) {
    const { json } = await cli(repo.path("src"), ["ingest", "../note.md", "--harness", name, "--json"]);
    expect(json).toMatchObject({ status: "done", harness: "scripted" });
  }
});

test("an agent's words cannot drive the terminal", async () => {
  const words = JSON.stringify("a\u001b]0;title\u0007\u009bb");
  const harness = scriptedHarness(
    `request.onProgress(${words}); return { status: "succeeded", output: ${words} };`,
  );
  const repo = createProject();
  for (const args of [
    ["ingest", "note.md", "--harness", harness, "--progress"],
    ["runs", "logs"],
    ["runs", "--json"],
  ]) {
    const { stdout, stderr } = await cli(repo.dir, args);
    expect(stdout).toContain("title");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("Ctrl-C cancels the run, applies nothing and exits 130", async () => {
  const repo = createProject();
  const harness = scriptedHarness(
    `write("${PAGES}/a.md", "# A"); console.error("working"); await cancelled();`,
  );
  const { child, done } = startCli(repo.dir, ["ingest", "note.md", "--harness", harness, "--json"]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, json: { status: "cancelled", costUsd: 0.25 } });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.each([
  ["prints", 'console.log("noise");', 0, undefined],
  [
    "throws from a timer",
    'setTimeout(() => { throw new Error("late"); }); await cancelled();',
    1,
    "harness-failed",
  ],
  ["exits", "process.exit(0);", 1, "harness-failed"],
])("a harness that %s leaves the output and the exit status sound", async (_, body, code, error) => {
  const result = await cli(createProject().dir, [
    "ingest",
    "note.md",
    "--harness",
    scriptedHarness(body),
    "--json",
  ]);
  expect([result.code, result.json.error?.code]).toEqual([code, error]);
});
