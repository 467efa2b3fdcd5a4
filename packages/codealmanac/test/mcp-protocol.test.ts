import { pathToFileURL } from "node:url";
import { createMcpServer } from "@codealmanac/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";
import { createApp } from "../src/app.js";

const MOST_BYTES = 40_000;

async function connect(options, { roots, app = createApp(), extend = (_server) => {} } = {}) {
  const server = createMcpServer(app, options);
  extend(server);
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: roots && { roots: { listChanged: true } } },
  );
  if (roots)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots().map((dir) => ({ uri: pathToFileURL(dir).href })),
    }));
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(ours), client.connect(theirs)]);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function call(name, input = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    const text = content.map((each) => each.text).join("\n");
    if (isError) throw new Error(text);
    for (const copy of [text, JSON.stringify(structuredContent)])
      expect(Buffer.byteLength(copy)).toBeLessThanOrEqual(MOST_BYTES);
    return structuredContent;
  }
  /** Follows `nextOffset` to the end. */
  async function parts(name, input = {}) {
    const found = [await call(name, input)];
    for (let offset = found[0].nextOffset; offset; offset = found.at(-1).nextOffset) {
      expect(found.at(-1).more).toContain(`offset ${offset}`);
      found.push(await call(name, { ...input, offset }));
    }
    return found;
  }
  return { client, tools, call, parts };
}

const manyPages = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${PAGES}/p${n}.md`, text(n)]));

test("every schema is valid as 2020-12 and names no other draft, and no notification is promised", async () => {
  const { client, tools } = await connect({ cwd: ".", allowIngest: true });
  const schemas = JSON.parse(JSON.stringify(tools.flatMap((tool) => [tool.inputSchema, tool.outputSchema])));
  expect(schemas).toHaveLength(12);
  for (const schema of schemas) {
    expect(schema).not.toHaveProperty("$schema");
    expect(new Ajv2020({ strict: true }).compile(schema)("no object")).toBe(false);
  }
  expect(client.getServerCapabilities()).toEqual({
    tools: { listChanged: false },
    resources: { listChanged: false },
  });
});

test.each(["nothing", "billing#nothing", "%E0"])("the resource %s is not found", async (id) => {
  const { client } = await connect({ cwd: createProject().dir });
  const uri = `codealmanac://pages/${id}`;
  await expect(client.readResource({ uri })).rejects.toMatchObject({ code: -32002, data: { uri } });
});

test("resources come in pages, with those that a caller has added", async () => {
  const repo = createProject(manyPages(120, (n) => page(`Page ${n}`)));
  const extend = (server) => server.registerResource("own", "own://a", {}, () => ({ contents: [] }));
  const { client } = await connect({ cwd: repo.dir }, { extend });
  const first = await client.listResources();
  const second = await client.listResources({ cursor: first.nextCursor });
  expect([first.resources.length, second.nextCursor]).toEqual([100, undefined]);
  expect(new Set([...first.resources, ...second.resources].map(({ uri }) => uri)).size).toBe(122);
  await expect(client.listResources({ cursor: "x" })).rejects.toMatchObject({ code: -32602 });
});

test.each([
  ["paragraphs", 'A "quoted" sentence on retries.\n\n'.repeat(4000)],
  ["one line of wide characters", "語😀".repeat(20_000)],
])("a long page of %s comes in parts that add up", async (_what, text) => {
  const repo = createProject({
    [`${PAGES}/long.md`]: page("Long", `${text}\n\n\`MAX_ATTEMPTS\` is in [[src/retry.ts]].`),
  });
  repo.write({ "src/retry.ts": "" });
  const { parts, call } = await connect({ cwd: repo.dir });
  const whole = await createApp().wiki.show({ cwd: repo.dir, page: "long" });
  const found = await parts("show", { page: "long" });
  expect(found.map(({ body }) => body).join("")).toBe(whole.body);
  expect(found.every(({ body }) => body.isWellFormed())).toBe(true);
  expect(found.length).toBeLessThan(8);
  expect(whole.stale).toHaveLength(1);
  const last = found.at(-1);
  expect([found[0].stale, last.stale]).toEqual([[], whole.stale]);
  expect(last.body.split("\n")[last.stale[0].line - last.bodyLine]).toContain("MAX_ATTEMPTS");
  await expect(call("show", { page: "long", offset: 9e6 })).rejects.toThrow("past the end");
});

test("the other tools stay under the cap, and give the rest", async () => {
  const text = (n) =>
    `---\ntitle: Page ${n}\nsummary: ${"Quotas matter. ".repeat(60)}\n---\n\n${"Quotas bind. ".repeat(400)}See [[src/retry.ts]].\n`;
  const repo = createProject(manyPages(110, text));
  const { parts, call } = await connect({ cwd: repo.dir });
  const ids = (found, key) => new Set(found.flatMap((part) => part[key].map(({ id }) => id)));
  expect((await parts("list")).map(({ pages }) => pages.length)).toEqual([100, 11]);
  expect(ids(await parts("search", { query: "quotas", limit: 500 }), "hits").size).toBe(110);
  expect(await call("context", { files: ["src/retry.ts"], budget: 1e6 })).toMatchObject({
    sections: expect.arrayContaining([expect.anything()]),
    more: expect.stringContaining("budget"),
  });
  repo.git("rm", "-q", "src/retry.ts");
  expect(ids(await parts("stale"), "pages").size).toBe(110);
});

test("an ingest reports progress, even while its agent is silent", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const app = createApp();
  const run = (request) => {
    vi.advanceTimersByTime(30_000);
    return app.workflows.ingest.run(request);
  };
  const slowApp = { ...app, workflows: { ...app.workflows, ingest: { run } } };
  const { client } = await connect(
    { cwd: createProject().dir, allowIngest: true, harness: "verbatim" },
    { app: slowApp },
  );
  const seen = [];
  const request = { name: "ingest", arguments: { note: "# Queues\n\nJobs run in order." } };
  const result = await client.callTool(request, undefined, { onprogress: (each) => seen.push(each) });
  expect(result.structuredContent.status).toBe("done");
  expect(seen.filter(({ message }) => message === "Starting")).toHaveLength(4);
  expect(seen.length).toBeGreaterThan(4);
  expect(seen.map(({ progress }) => progress)).toEqual(seen.map((_, at) => at + 1));
});

test("a server that was started elsewhere follows the client's roots", async () => {
  const [empty, first, second] = [
    createFolder(),
    createProject(),
    createProject(manyPages(1, () => page("P"))),
  ];
  let roots = [empty.path("gone"), empty.dir, first.dir];
  const { client, call } = await connect(
    { cwd: empty.dir, searchClientFolders: true },
    { roots: () => roots },
  );
  expect((await call("list")).total).toBe(1);
  roots = [second.dir];
  await client.sendRootsListChanged();
  await expect.poll(async () => (await call("list")).total).toBe(2);
});

test("a context that no budget shortens is cut to fit", async () => {
  const app = createApp();
  const context = async () => ({ sections: [], note: "word ".repeat(MOST_BYTES) });
  const { call } = await connect(
    { cwd: createProject().dir },
    { app: { ...app, wiki: { ...app.wiki, context } } },
  );
  expect((await call("context")).note).toMatch(/^word .*…$/);
});
