import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { keyOf } from "../../viewer/src/data.js";
import { createWiki, startViewer } from "./viewer/scene.js";

let repo: ReturnType<typeof createWiki>;
let viewer: Awaited<ReturnType<typeof startViewer>>;
beforeAll(async () => {
  repo = createWiki();
  viewer = await startViewer(repo.dir);
});
afterAll(() => viewer?.stop());

const ask = (path, options) => fetch(viewer.url + path, options);
const data = async (path) => (await ask(`data/${path}`)).json();
const pageData = (id) => data(`pages/${keyOf(id)}.json`);

test.each([
  ["localhost:8000", 200],
  ["wiki.example", 403],
  ["127.0.0.1.wiki.example", 403],
])("the Host %s gets %i", async (host, status) => {
  const [response] = await once(get(`${viewer.url}data/site.json`, { headers: { host } }), "response");
  expect(response.resume().statusCode).toBe(status);
});

test.each(["", "data/site.json", "viewer-assets/app.js", "absent"])("/%s has the policy", async (path) => {
  const policy = (await ask(path)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).toContain("frame-ancestors 'none'");
});

test("it takes no writes, and serves nothing beside its assets", async () => {
  expect((await ask("data/site.json", { method: "POST" })).status).toBe(405);
  expect((await ask("viewer-assets/..%2fcli.js")).status).toBe(404);
});

test("links, citations and images lead to routes", async () => {
  const { html, contents } = await pageData("retries");
  expect(html).toContain('<a href="#/page/ledger?h=entries">Ledger</a>');
  expect(html).toContain('href="#/page/caf%C3%A9%20100%25"');
  expect(html).toContain('href="#/file/src/retry.js?lines=2-3"');
  expect(html).toContain('href="#/page/retries?h=source-talk"');
  expect(html).toContain('<span class="broken-link">absent</span>');
  expect(html).toContain('<img src="data:image/svg+xml;base64,');
  expect(html).toContain("// [[ledger]]");
  expect(contents).toEqual([{ level: 2, text: "Flow", anchor: "flow" }]);
  expect((await pageData("ledger")).backlinks.map(({ id }) => id)).toEqual(["hostile", "retries"]);
});

test("a hostile page gives no markup or address of its own", async () => {
  const { html, sources } = await pageData("hostile");
  expect(html).not.toMatch(/<script|<img|href="(?!#\/|http:)/i);
  expect(html).toContain('b.png" rel="noreferrer">remote</a>');
  expect(sources.filter(({ href }) => href)).toEqual([]);
});

test("a cited file comes as balanced lines", async () => {
  const { lines } = await data(`files/${keyOf("src/retry.js")}.json`);
  expect(lines).toHaveLength(4);
  expect(lines[1]).toBe('<span class="hljs-comment">   then tries again. */</span>');
  expect(lines[3]).toContain("&lt;b&gt;");
});

test.each([
  ".env",
  "link.txt",
  "linked/uncited.js",
  "untracked.txt",
  ".git/config",
  "src/uncited.js",
  "src/",
])("%s is not shown", async (path) => expect((await ask(`data/files/${keyOf(path)}.json`)).status).toBe(404));

test("a stale page says why", async () => {
  await expect
    .poll(async () => (await pageData("ledger")).stale, { timeout: 60_000 })
    .toMatchObject({ level: "broken", reasons: [{ kind: "file-gone", target: "src/old.js" }] });
  expect(await data("stale.json")).toMatchObject({ ledger: "broken" });
});

test("a run is served with its diff, and is left out of the export", async () => {
  repo.write({ "note.md": "# Refunds\n\nA refund takes a week.\n" });
  const { json: run } = await cli(repo.dir, ["ingest", "note.md", "--harness", "verbatim", "--json"]);
  expect(await data("runs.json")).toMatchObject([{ id: run.id, status: "done" }]);
  expect((await data(`runs/${run.id}.json`)).diff).toContain("+A refund takes a week.");

  const out = createFolder();
  expect((await cli(repo.dir, ["export", out.dir])).code).toBe(0);
  const names = readdirSync(out.path("data"), { recursive: true }).filter((name) => name.endsWith(".json"));
  const everything = names.map((name) => readFileSync(out.path("data", name), "utf8")).join();
  expect(everything).toContain("A refund takes a week.");
  expect(everything).not.toContain(run.id);
  expect(everything).not.toContain("PRIVATE");
  expect(out.read("index.html")).toContain(`content="default-src 'none';`);
});

test("a port that is taken, or is no port, is named", async () => {
  const serve = async (port) => (await cli(repo.dir, ["serve", "--port", port, "--json"])).json.error.code;
  expect(await serve(new URL(viewer.url).port)).toBe("port-unavailable");
  expect(await serve("http")).toBe("usage");
});

test("export replaces an earlier export, and nothing else", async () => {
  const wiki = createWiki();
  const theirs = createFolder({ "index.html": "Mine", "data/a.csv": "1" });
  for (const dir of [theirs.dir, theirs.path("index.html"), ".almanac/pages/site"])
    expect((await cli(wiki.dir, ["export", dir, "--json"])).json.error.code).toBe("export-refused");
  expect([theirs.read("index.html"), theirs.read("data/a.csv")]).toEqual(["Mine", "1"]);

  const ledger = `site/data/pages/${keyOf("ledger")}.json`;
  expect((await cli(wiki.dir, ["export", "site", "--json"])).json).toMatchObject({ pages: 4, files: 2 });
  expect(wiki.has(ledger)).toBe(true);
  wiki.write({ "site/CNAME": "wiki.example" });
  rmSync(wiki.path(".almanac/pages/ledger.md"));
  expect((await cli(wiki.dir, ["export", "site"])).code).toBe(0);
  expect([wiki.has(ledger), wiki.has("site/CNAME")]).toEqual([false, true]);
});
