import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";

async function connect(flags = [], env = {}, cwd = undefined) {
  const repo = createProject({
    [`${PAGES}/net/é 1.md`]: page("Retries", "`MAX_ATTEMPTS` is in [[src/retry.ts]]."),
  });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [bin, "mcp", ...flags],
      cwd: cwd ?? repo.dir,
      env: { ...process.env, ...env },
    }),
  );
  onTestFinished(() => client.close());
  // Listing the tools makes the client check each result against its schema.
  const { tools } = await client.listTools();
  const call = async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).structuredContent;
  return { repo, client, tools, call };
}

test("each read-only tool answers, and sees edits at once", async () => {
  const { repo, client, tools, call } = await connect();
  expect(tools.map(({ name }) => name)).toEqual(["search", "show", "context", "list", "stale"]);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  expect(await call("search", { query: "invoices" })).toMatchObject({ hits: [{ id: "billing" }] });
  expect(await call("show", { page: "billing" })).toMatchObject({ body: expect.stringContaining("monthly") });
  expect(await call("context", { files: ["src/retry.ts"] })).toMatchObject({ sections: [{ id: "net/é 1" }] });
  expect(await call("stale")).toEqual({ pages: [], total: 0 });

  repo.write({ "src/retry.ts": "", [`${PAGES}/new.md`]: page("New") });
  expect((await call("list")).total).toBe(3);
  expect(await call("stale")).toMatchObject({ pages: [{ level: "broken" }] });
  expect((await client.callTool({ name: "context", arguments: { file: "a.ts" } })).isError).toBe(true);
  const missing = await client.callTool({ name: "show", arguments: { page: "biling" } });
  expect(missing).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Did you mean: billing") }],
  });
});

test("a doubtful passage is marked by each tool and in the resource", async () => {
  const { repo, client, call } = await connect();
  const texts = async (name, input) =>
    (await client.callTool({ name, arguments: input })).content.map(({ text }) => text);
  expect(await texts("show", { page: "é 1" })).toHaveLength(1);
  repo.write({ "src/retry.ts": "" });
  const marked = /^\[Broken: the next passage .*MAX_ATTEMPTS is nowhere.*\]\n.?MAX_ATTEMPTS.? is in/m;
  const [json, marks] = await texts("show", { page: "é 1" });
  expect(JSON.parse(json)).toMatchObject({
    body: expect.not.stringContaining("Broken"),
    stale: [{ line: 7 }],
  });
  expect(marks).toMatch(marked);
  expect((await texts("context", { files: ["src/retry.ts"] }))[0]).toMatch(marked);
  const { resources } = await client.listResources();
  expect((await client.readResource({ uri: resources[1].uri })).contents[0].text).toMatch(marked);
  expect(await call("stale", { pages: ["billing"] })).toEqual({ pages: [], total: 0 });
  // A verdict on a file that has only just changed is not kept.
  await expect
    .poll(
      async () => {
        expect(await call("stale", { pages: ["é 1"] })).toMatchObject({ total: 1 });
        return (await call("search", { query: "retries" })).hits[0].stale;
      },
      { timeout: 20_000 },
    )
    .toBe("broken");
});

test("a page that could not be checked says so", async () => {
  const { client } = await connect([], { CODEALMANAC_STALE_WAIT: "0.001" });
  const answer = await client.callTool({ name: "context", arguments: { files: ["src/retry.ts"] } });
  expect(answer.structuredContent).toMatchObject({
    sections: [{ stale: false }],
    notChecked: expect.any(String),
  });
  expect(answer.content[0].text).toMatch(/\n\[Not checked .*\]$/);
});

test("pages are resources", async () => {
  const { client } = await connect();
  const { resources } = await client.listResources();
  expect(resources.map(({ name }) => name)).toEqual(["billing", "net/é 1"]);
  expect((await client.readResource({ uri: resources[1].uri })).contents[0].text).toContain("MAX_ATTEMPTS");
});

test("--allow-note adds a tool that records a note, and no tool that spends", async () => {
  const { call, client } = await connect(["--allow-note"]);
  const writing = (await client.listTools()).tools.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(writing).toMatchObject([
    { name: "note", annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false } },
  ]);
  const { path } = await call("note", { text: "Jobs run in order." });
  expect(await call("search", { query: "jobs" })).toMatchObject({ hits: [{ path, unchecked: true }] });
  const shown = await client.callTool({ name: "show", arguments: { page: path } });
  expect(shown.content[1].text).toContain("not yet checked");
});

test("a note can be ingested only with --allow-ingest", async () => {
  const { call } = await connect(["--allow-ingest", "--harness", "verbatim"]);
  expect(await call("ingest", { note: "# Queues\n\nJobs run in order." })).toMatchObject({ status: "done" });
  expect(await call("search", { query: "jobs" })).toMatchObject({ hits: [{ title: "Queues" }] });
});

test("CLAUDE_PROJECT_DIR serves where the server's folder has no wiki, unless -C names that folder", async () => {
  const env = { CLAUDE_PROJECT_DIR: createProject().dir };
  const elsewhere = createFolder().dir;
  const [found, own, named] = await Promise.all([
    connect([], env, elsewhere),
    connect([], env),
    connect(["-C", elsewhere], env),
  ]);
  expect([(await found.call("list")).total, (await own.call("list")).total]).toEqual([1, 2]);
  expect((await named.client.callTool({ name: "list" })).content[0].text).toContain("wiki-not-found");
});
