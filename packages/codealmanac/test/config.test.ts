import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES, scriptedHarness } from "../../../test-support/wiki.js";

function scene(files) {
  const [repo, home] = [createProject(files), createFolder({ "codealmanac/real.json": "" })];
  const run = (args, env) =>
    cli(repo.dir, [...args, "--json"], { env: { XDG_CONFIG_HOME: home.dir, ...env } });
  return { repo, home, run, config: async (...args) => (await run(["config", ...args])).json };
}

test("each value says where it comes from", async () => {
  const { run, config } = scene();
  await config("set", "model", "4", "--global");
  await config("set", "timeout", "60", "--global");
  await config("set", "timeout", "90");
  const { json } = await run(["config", "list"], { CODEALMANAC_MAX_COST: "2" });
  expect(json.slice(0, 4)).toMatchObject([
    { key: "harness", value: "claude", source: "default" },
    { key: "model", value: "4", source: "user" },
    { key: "timeout", value: 90, source: "project" },
    { key: "maxCost", value: 2, source: "variable", origin: "CODEALMANAC_MAX_COST" },
  ]);
  expect(await config("get", "timeout", "--global")).toMatchObject({ value: 60 });
  await config("unset", "timeout");
  expect(await config("get", "timeout")).toMatchObject({ value: 60, source: "user" });
});

test("set mends a bad value, keeps the rest of the file, and leaves the wiki clean", async () => {
  const { repo, run, config } = scene({
    ".almanac/config.json": '{\r\n\t"mine": 1,\r\n\t"timeout": "soon"\r\n}\r\n',
  });
  await config("set", "timeout", "5");
  expect(repo.read(".almanac/config.json")).toBe('{\r\n\t"mine": 1,\r\n\t"timeout": 5\r\n}\r\n');
  expect((await run(["ingest", "note.md", "--harness", "verbatim"])).json.status).toBe("done");
});

test.each([
  [["set", "timout", "5"], 'did you mean "timeout"?'],
  [["get", "max-cost"], 'did you mean "maxCost"?'],
  [["set", "timeout", "soon"], "expected number"],
  [["set", "harness", "./mine.js"], "could have code run"],
  [["set", "harnesses.codex.command", "x"], "could have code run"],
])("config %j is refused: %s", async (args, words) => {
  const { repo, config } = scene();
  expect((await config(...args)).error).toMatchObject({
    code: "usage",
    message: expect.stringContaining(words),
  });
  expect(repo.has(".almanac/config.json")).toBe(false);
});

test("a harness gets its options from the user's config, which may be a link", async () => {
  const { home, run, config } = scene();
  symlinkSync("real.json", home.path("codealmanac/config.json"));
  const source =
    'export default (o) => ({ contractVersion: 1, name: "x", run() {}, check: async () => ({ ready: true, message: JSON.stringify(o) }) });';
  const name = createFolder({ "h.mjs": source }).path("h.mjs");
  await config("set", `harnesses.${name}.args`, '["-v"]', "--global");
  const { json } = await run(["harness", "list"], { PATH: home.dir });
  expect(json.map((each) => [each.name, each.ready])).toEqual([
    ["claude", false],
    ["verbatim", true],
    ["codex", false],
    ["gemini", false],
    ["opencode", false],
    [name, true],
  ]);
  expect(json.at(-1).message).toBe('{"args":["-v"]}');
  expect(lstatSync(home.path("codealmanac/config.json")).isSymbolicLink()).toBe(true);
});

test("the shipped JSON Schema is the one in use", async () => {
  const shipped = JSON.parse(readFileSync(new URL("../config.schema.json", import.meta.url), "utf8"));
  expect(await scene().config("schema")).toEqual(shipped);
});

test("harness test warns of money, and passes only a harness that writes a page", async () => {
  const { repo, run } = scene();
  const good = await run(["harness", "test", "verbatim"]);
  expect(good).toMatchObject({
    code: 0,
    json: { status: "done" },
    stderr: expect.stringMatching(/^This .* may spend money/),
  });
  expect(await run(["harness", "test", scriptedHarness("")])).toMatchObject({
    code: 1,
    json: { error: { code: "harness-failed" } },
  });
  expect([repo.git("status", "--porcelain"), (await run(["runs"])).json]).toEqual(["", []]);
});

test("a cost limit that cannot be enforced says so", async () => {
  const harness = scriptedHarness('return { status: "succeeded", output: "" };');
  const { json } = await scene().run(["ingest", "note.md", "--harness", harness, "--max-cost", "1"]);
  expect(json.warnings).toMatchObject([{ code: "cost-not-enforced" }]);
});

const adapter = (run, version = 1) =>
  `export default () => ({ contractVersion: ${version}, name: "faulty", check: async () => ({ ready: true, message: "" }),
  async run({ cwd }) { (await import("node:fs")).writeFileSync(cwd + "/${PAGES}/a.md", "# A"); ${run} } });`;

test.each([
  ["has another contract version", adapter("", 2), "harness-invalid"],
  ["has no default export", "export const a = 1;", "harness-invalid"],
  ["throws as it loads", 'throw new Error("no");', "harness-invalid"],
  ["throws as it runs", adapter('throw new Error("no");'), "harness-failed"],
  ["returns nonsense", adapter("return 42;"), "harness-failed"],
  ["ignores its cancel", adapter("await new Promise(() => setInterval(() => {}, 1000));"), "timeout"],
])("a plugin that %s is named, and the wiki is untouched", async (_, source, code) => {
  const { repo, run } = scene();
  const harness = createFolder({ "faulty.mjs": source }).path("faulty.mjs");
  const { json } = await run([
    "ingest",
    "note.md",
    "--harness",
    harness,
    "--timeout",
    code === "timeout" ? "1" : "60",
  ]);
  expect(json.error).toMatchObject({ code, message: expect.stringContaining("faulty") });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a nested option is nested, a key in it is masked in the list, and a mistyped key can be removed", async () => {
  const { repo, home, config } = scene({ ".almanac/config.json": '{"harnes":"x"}' });
  await config("set", "harnesses.gemini.env.API_KEY", "dummy", "--global");
  expect(JSON.parse(home.read("codealmanac/config.json"))).toEqual({
    harnesses: { gemini: { env: { API_KEY: "dummy" } } },
  });
  expect((await config("list")).at(-1)).toMatchObject({ key: "harnesses.gemini.env.API_KEY", value: "***" });
  await config("unset", "harnes");
  expect(repo.read(".almanac/config.json")).toBe("{}\n");
});
