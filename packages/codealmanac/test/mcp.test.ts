import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";

async function connect(...flags) {
  const repo = createProject({
    [`${PAGES}/net/é 1.md`]: page("Retries", "`MAX_ATTEMPTS` is in [[src/retry.ts]]."),
  });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, "mcp", ...flags], cwd: repo.dir }),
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

test("pages are resources", async () => {
  const { client } = await connect();
  const { resources } = await client.listResources();
  expect(resources.map(({ name }) => name)).toEqual(["billing", "net/é 1"]);
  expect((await client.readResource({ uri: resources[1].uri })).contents[0].text).toContain("MAX_ATTEMPTS");
});

test("a note can be ingested only with --allow-ingest", async () => {
  const { call } = await connect("--allow-ingest", "--harness", "verbatim");
  expect(await call("ingest", { note: "# Queues\n\nJobs run in order." })).toMatchObject({ status: "done" });
  expect(await call("search", { query: "jobs" })).toMatchObject({ hits: [{ title: "Queues" }] });
});
