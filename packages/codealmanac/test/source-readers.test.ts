import { fileURLToPath } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject } from "../../../test-support/wiki.js";
import { createApp } from "../src/index.js";

const EXAMPLE = fileURLToPath(new URL("../../../examples/reader-tickets", import.meta.url));
const THROWS = 'throw new Error("it was loaded");';
const reader = (members) => `export default () => ({ name: "mine", ${members} });`;
const inPackage = (dir, source) => ({
  [`${dir}node_modules/mine/package.json`]: '{ "name": "mine", "exports": "./index.mjs" }',
  [`${dir}node_modules/mine/index.mjs`]: source,
});

function scene(sourceReaders, userFiles = {}, projectFiles = {}) {
  const repo = createProject(projectFiles);
  const home = createFolder({ "codealmanac/config.json": JSON.stringify({ sourceReaders }), ...userFiles });
  vi.stubEnv("XDG_CONFIG_HOME", home.dir);
  const app = createApp();
  const ingest = (input) => app.workflows.ingest.run({ cwd: repo.dir, inputs: [input], harness: "verbatim" });
  const run = (...args) => cli(repo.dir, [...args, "--json"], { env: { XDG_CONFIG_HOME: home.dir } });
  return { repo, app, ingest, run };
}

afterEach(() => vi.unstubAllEnvs());

test("the example reader runs as its README says", async () => {
  const tickets = JSON.stringify([{ id: 42, title: "Why we retry", body: "Receivers restart." }]);
  const { repo, run } = scene(undefined, {}, { "tickets.json": tickets });
  const set = ["config", "set", "sourceReaders", JSON.stringify([EXAMPLE])];
  expect((await run(...set)).json.error).toMatchObject({
    code: "usage",
    hint: expect.stringContaining("--global"),
  });
  await run(...set, "--global");
  const { json } = await run("ingest", "ticket:42", "--harness", "verbatim");
  expect(repo.read(json.changes[0].path)).toContain("Receivers restart.");
  const { checks } = (await run("doctor", "--harness", "verbatim")).json;
  expect(checks.at(-1)).toEqual({ name: "readers", status: "ok", message: "loaded tickets" });
});

test("a broken reader is reported by doctor, and a search never loads it", async () => {
  const { repo, app } = scene(["./r.mjs"], { "codealmanac/r.mjs": THROWS });
  await expect(app.wiki.search({ cwd: repo.dir, query: "zebra" })).resolves.toEqual([]);
  const { ok, checks } = await app.doctor({ cwd: repo.dir, harness: "verbatim" });
  expect(ok).toBe(false);
  expect(checks.at(-1)).toMatchObject({ name: "readers", message: expect.stringContaining("it was loaded") });
});

test.each([[["./r.mjs"]], ["not even a list"]])(
  "a project's sourceReaders %j is ignored",
  async (sourceReaders) => {
    const config = JSON.stringify({ sourceReaders });
    const { ingest } = scene(
      undefined,
      { "codealmanac/r.mjs": THROWS },
      { ".almanac/config.json": config, "r.mjs": THROWS },
    );
    const { status, warnings } = await ingest("note.md");
    expect(status).toBe("done");
    expect(warnings).toContainEqual({
      code: "ignored-setting",
      message: expect.stringContaining("sourceReaders"),
    });
  },
);

test.each(["mine", "./r.mjs", "r.mjs"])("%s is never looked for in the repository", async (name) => {
  const { run } = scene([name], {}, { "r.mjs": THROWS, ...inPackage("", THROWS) });
  expect((await run("ingest", "note.md", "--harness", "verbatim")).json.error.code).toBe(
    "source-reader-not-found",
  );
});

test("a package beside the user's config adds a file type", async () => {
  const source = reader(
    'documents: { extensions: [".odt"], word: "Unpacked", extract() { return "# " + this.word + "\\n\\nText."; } }',
  );
  const { repo, ingest } = scene(["mine"], inPackage("codealmanac/", source), { "a.odt": "\0" });
  await ingest("a.odt");
  expect(repo.read(".almanac/pages/a.md")).toContain("Unpacked");
});

test("sync finds the conversations of a configured reader", async () => {
  const source = reader(`conversations: {
    list: () => [{ path: "/talks/1", size: 10, modifiedMs: Date.now() }],
    describe: () => ({ id: "1", agent: "other", cwd: process.env.HELD_IN }),
    read: () => ({ label: "talk", text: "Hello", origin: { type: "conversation" }, end: 10, more: false, said: 5000, edits: 1 }),
  }`);
  const { repo, app } = scene(["./r.mjs"], { "codealmanac/r.mjs": source });
  vi.stubEnv("HELD_IN", repo.dir);
  const { pending } = await app.workflows.sync.run({ cwd: repo.dir, dryRun: true });
  expect(pending).toMatchObject([{ id: "1", agent: "other" }]);
});

test.each([
  ["export default {", "source-reader-invalid", "failed to load"],
  ["export const name = 1;", "source-reader-invalid", "default export is not a function"],
  ["export default () => {};", "source-reader-invalid", "does not give a source reader"],
  [reader(""), "source-reader-invalid", "one of read, documents and conversations"],
  [reader('documents: { extensions: ["odt"], extract() {} }'), "source-reader-invalid", "lower case"],
  [
    reader('read: () => [{ label: "a", text: "b" }]'),
    "source-reader-invalid",
    "wrong answer to read: 0: origin",
  ],
  [
    reader('read() { throw new Error("offline"); }'),
    "input-unreadable",
    "the mine reader failed in read: offline",
  ],
])("%s is refused with its cause", async (source, code, words) => {
  const { ingest } = scene(["./r.mjs"], { "codealmanac/r.mjs": source });
  await expect(ingest("mine:1")).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});
