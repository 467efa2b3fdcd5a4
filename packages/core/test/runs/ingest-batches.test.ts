import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, withAgent } from "../../../../test-support/wiki.js";
import { tokensIn } from "../../src/model/tokens.js";
import { splitText } from "../../src/workflows/ingest/split.js";

const BUDGET = 4000;
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const prose = (name, paragraphs) =>
  many(paragraphs, (at) => `${name} ${at}: ${"word ".repeat(38)}`).join("\n\n");
/** Each of them takes a call of its own. */
const NOTES = Object.fromEntries(["a", "b", "c"].map((name) => [`notes/${name}.md`, prose(name, 28)]));
const codes = (run) => run.warnings.map(({ code }) => code);

/** An agent that writes a page for each call, for $1, unless `instead` returns a result. */
function reader(repo, instead = () => undefined, options = {}) {
  const calls = [];
  const { app, ingest } = withAgent(
    repo,
    (copy, request) => {
      const labels = request.sources.map(({ label }) => label).join();
      const texts = request.sources.map(({ path }) => copy.read(path));
      calls.push({ labels, texts, prompt: request.prompt });
      const name = labels.replace(/\W+/g, "-").replace(/-$/, "").slice(0, 40);
      const result = instead(labels, copy, request);
      if (!result) copy.write({ [`${PAGES}/${name}.md`]: page(name) });
      return result ?? { costUsd: 1, output: `Read ${labels}.` };
    },
    options,
  );
  return {
    app,
    calls,
    labels: () => calls.map(({ labels }) => labels),
    ingest: (more) => ingest({ inputs: ["notes"], force: false, batchTokens: BUDGET, ...more }),
  };
}

const failingAt = (name) => (labels) =>
  labels.includes(name) ? { status: "failed", output: "busy" } : undefined;

test("a large input is read in calls that fit, and lands as one run", async () => {
  const { ingest, calls, labels } = reader(createProject(NOTES));
  const told = [];

  const run = await ingest({ onBatches: (series) => told.push([series.calls, calls.length]) });

  expect(labels()).toEqual(Object.keys(NOTES));
  expect(told).toEqual([[3, 0]]);
  for (const { prompt, texts } of calls)
    expect(tokensIn(prompt + texts.join(""))).toBeLessThanOrEqual(BUDGET);
  expect(calls[1].prompt).toMatch(
    /batch 2 of 3[\s\S]*notes-a-md\.md[\s\S]*"name":"notes\/b\.md".*"tokens":\d+/,
  );
  expect(calls[1].prompt).not.toMatch(/notes\/[ac]\.md/);
  expect(run).toMatchObject({ status: "done", costUsd: 3, changes: { length: 3 } });
  expect(run.summary).toBe(
    "Batch 1: Read notes/a.md.\n\nBatch 2: Read notes/b.md.\n\nBatch 3: Read notes/c.md.",
  );
  expect(codes(await ingest())).toEqual(["source-skipped"]);
  expect(calls).toHaveLength(3);
});

test("what fits, and whatever verbatim gets, goes in one call", async () => {
  const small = reader(createProject(NOTES));
  expect((await small.ingest({ batchTokens: undefined })).summary).toBe(`Read ${Object.keys(NOTES)}.`);
  expect(small.calls[0].prompt).not.toMatch(/batch|"tokens"/);
  const verbatim = reader(createProject(NOTES), undefined, { name: "verbatim" });
  await verbatim.ingest({ batchTokens: 500 });
  expect(verbatim.calls.map(({ texts }) => texts)).toEqual([Object.values(NOTES)]);
  expect((await failure(small.ingest({ batchTokens: 10 }))).code).toBe("usage");
});

test("a long source is split after redaction, and an interrupted one goes on at its next part", async () => {
  const key = many(200, (at) =>
    Buffer.from(`line ${at} of a key that is not real, padded.`).toString("base64"),
  );
  const pem = [`-----BEGIN RSA ${"PRIVATE"} KEY-----`, ...key, `-----END RSA ${"PRIVATE"} KEY-----`].join(
    "\n",
  );
  const repo = createProject({ "notes/long.md": `${prose("first", 30)}\n\n${pem}\n\n${prose("last", 60)}` });
  const first = reader(repo, failingAt("part 2"));
  await failure(first.ingest());
  const second = reader(repo);
  await second.ingest();

  const calls = [first.calls[0], ...second.calls];
  expect(calls.map(({ labels }) => labels)).toEqual(
    many(calls.length, (at) => `notes/long.md (part ${at + 1} of ${calls.length})`),
  );
  const text = calls.map(({ texts }) => texts[0].replace(/^\[This is part \d+ of .*\n\n/, "")).join("");
  expect(text).toContain(prose("first", 30));
  expect(text).toContain(prose("last", 60));
  expect(key.filter((line) => text.includes(line))).toEqual([]);
  expect(codes(await second.ingest())).toContain("source-skipped");
});

test.each([
  ["one word", "x".repeat(5000)],
  ["emoji", "😀".repeat(900)],
  ["CRLF", prose("a", 20).replaceAll("\n", "\r\n")],
])("splitting %s loses nothing", (_, text) => {
  const parts = splitText(text, 101);
  expect(parts.map((part) => Buffer.from(part).toString()).join("")).toBe(text);
  expect(Math.max(...parts.map(tokensIn))).toBeLessThanOrEqual(101);
});

test("resumes after a failure and after the cost limit, with another ingest between", async () => {
  const repo = createProject(NOTES);
  const failed = await failure(reader(repo, failingAt("b.md")).ingest({ guidance: "Be terse." }));
  expect(failed.hint).toContain("again to resume");
  const { app, ingest, labels, calls } = reader(repo);
  expect((await ingest({ inputs: ["note.md"] })).changes).toHaveLength(1);
  expect((await failure(ingest({ maxCostUsd: 1 }))).run.reason).toBe("budget");

  const run = await ingest();

  expect(labels()).toEqual(["note.md", "notes/b.md", "notes/c.md"]);
  expect(calls[2].prompt).toContain("Be terse.");
  expect(run.changes).toHaveLength(3);
  expect(run.summary).toMatch(/^Batch 1.*\n\nBatch 2.*\n\nBatch 3/);
  expect((await app.status({ cwd: repo.dir })).failed).toEqual([]);
  expect(codes(await ingest())).toEqual(["source-skipped"]);
});

test("forcing a failed run leaves the unread sources unknown", async () => {
  const repo = createProject(NOTES);
  const { run } = await failure(reader(repo, failingAt("b.md")).ingest());
  const { app, ingest, labels } = reader(repo);
  await app.runs.apply({ cwd: repo.dir, id: run.id, force: true });
  await ingest();
  expect(labels()).toEqual(["notes/b.md", "notes/c.md"]);
});

test("a batch whose edits were refused is not read", async () => {
  const repo = createProject(NOTES);
  const denied = { warnings: [{ code: "tool-denied", message: "Write was denied" }] };
  await reader(repo, (labels) => (labels.includes("b.md") ? denied : undefined)).ingest();
  const { ingest, labels } = reader(repo);
  await ingest();
  expect(labels()).toEqual(["notes/b.md"]);
});

test("a source that changed since its batch is read again, and a clashing page starts the ingest afresh", async () => {
  const repo = createProject(NOTES);
  await failure(reader(repo, failingAt("c.md")).ingest());
  repo.commit({ "notes/a.md": prose("new", 28) });
  const revised = reader(repo, failingAt("c.md"));
  await failure(revised.ingest());
  expect(revised.labels()).toEqual(["notes/a.md", "notes/c.md"]);
  expect(revised.calls[0].prompt).toContain("## Revised sources");

  repo.commit({ [`${PAGES}/notes-b-md.md`]: page("notes-b-md", "Mine.") });
  const { ingest, labels } = reader(repo, () => ({}));
  expect(codes(await ingest())).toEqual(["ingest-restarted"]);
  expect(labels()).toEqual(Object.keys(NOTES));
});

test("an agent that changes its source has changed a file outside the wiki", async () => {
  const { ingest } = reader(createProject(NOTES), (_, copy, { sources }) =>
    copy.write({ [sources[0].path]: "x" }),
  );
  expect((await failure(ingest())).code).toBe("outside-change");
});
