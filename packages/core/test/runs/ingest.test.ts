import { existsSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const RETRIES = { [`${PAGES}/retries.md`]: page("Retries", "Receivers restart slowly.") };
const untilCancelled = ({ signal }) =>
  new Promise((resolve) =>
    signal.addEventListener("abort", () => resolve({ status: "cancelled", costUsd: 0.1 })),
  );

test("a note becomes a page that search finds", async () => {
  const repo = createProject();
  const { app, ingest } = writing(repo, RETRIES);
  const run = await ingest();
  expect(run).toMatchObject({ status: "done", changes: [{ path: `${PAGES}/retries.md`, kind: "added" }] });
  expect(await app.wiki.search({ cwd: repo.dir, query: "receivers" })).toMatchObject([{ id: "retries" }]);
  expect(await app.runs.list({ cwd: repo.dir })).toEqual([run]);
  expect(repo.git("status", "--porcelain")).toBe(`?? ${PAGES}/retries.md\n`);
});

test("a missing wiki is created with the first pages, and not without any", async () => {
  const repo = createRepo({ "note.md": "A note." });
  expect(await writing(repo, {}).ingest()).toMatchObject({ status: "done", changes: [] });
  expect(repo.has(".almanac")).toBe(false);
  await writing(repo, RETRIES).ingest();
  expect(["README.md", "topics.yaml", "pages/retries.md"].every((name) => repo.has(`.almanac/${name}`))).toBe(
    true,
  );
});

test("the agent sees uncommitted work and its sources, but no ignored file", async () => {
  const repo = createProject({ ".gitignore": ".env\n" });
  repo.write({ ".env": "A=1", "src/retry.ts": "edited" });
  const { ingest } = withAgent(repo, (copy, { sources }) => ({
    output: JSON.stringify([copy.has(".env"), copy.read("src/retry.ts"), copy.read(sources[0].path)]),
  }));
  expect(JSON.parse((await ingest()).summary)).toEqual([false, "edited", repo.read("note.md")]);
});

test.each([
  ["an edit", (copy) => copy.write({ "src/retry.ts": "x" }), "src/retry.ts"],
  ["a delete", (copy) => rmSync(copy.path("src/retry.ts")), "src/retry.ts"],
  ["an ignored file", (copy) => copy.write({ "dist/a.js": "x" }), "dist/a.js"],
  ["a look-alike folder", (copy) => copy.write({ ".almanac2/a.md": "x" }), ".almanac2/a.md"],
  ["a reported change", () => ({ changedFiles: [".almanac/../lib/x.ts"] }), "lib/x.ts"],
  ["a change before a failure", (copy) => copy.write({ a: "x" }) ?? { status: "failed" }, "a"],
])("%s outside the wiki fails the run, with nothing applied", async (_, act, path) => {
  const repo = createProject({ ".gitignore": "dist/\n" });
  const error = await failure(withAgent(repo, act, { files: RETRIES }).ingest());
  expect(error).toMatchObject({ code: "outside-change", paths: [path], run: { status: "failed" } });
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
});

test.each([
  ["config", (copy) => copy.write({ ".almanac/config.json": "{}" })],
  [
    "a link",
    (copy, { repair }) => (repair ? {} : symlinkSync("../../src/retry.ts", copy.path(PAGES, "link.md"))),
  ],
])("%s never lands in the wiki", async (_, act) => {
  const repo = createProject();
  expect(await failure(withAgent(repo, act).ingest())).toMatchObject({ code: "invalid-pages" });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.each([
  [{ confined: true }, {}, "done"],
  [{ confined: true }, { strict: true }, "proposed"],
  [{ confined: false }, {}, "proposed"],
])(
  "a change in the real tree, with %o and %o, is kept and leaves the run %s",
  async (harness, options, status) => {
    const repo = createProject();
    const { ingest } = withAgent(repo, () => repo.write({ "src/retry.ts": "mine" }), {
      ...harness,
      files: RETRIES,
    });
    const run = await ingest(options).catch((error) => error.run);
    expect([run.status, (run.error ?? run.warnings[0]).code]).toEqual([status, "outside-change"]);
    expect([repo.read("src/retry.ts"), repo.has(`${PAGES}/retries.md`)]).toEqual(["mine", status === "done"]);
  },
);

test("a switch of branch holds the run", async () => {
  const repo = createProject();
  const { ingest } = withAgent(repo, () => void repo.git("switch", "-qc", "other"), { files: RETRIES });
  expect(await failure(ingest())).toMatchObject({ code: "conflict", run: { status: "proposed" } });
});

test("our own uncommitted pages leave the wiki clean; the user's do not", async () => {
  const repo = createRepo({ "note.md": "A note." });
  const { app, ingest } = writing(repo, RETRIES);
  await app.wiki.init({ cwd: repo.dir });
  await ingest();
  repo.write({ [`${PAGES}/retries.md`]: repo.read(`${PAGES}/retries.md`).replaceAll("\n", "\r\n") });
  expect(await ingest()).toMatchObject({ status: "done" });
  expect(await failure(ingest({ strict: true }))).toMatchObject({ code: "wiki-dirty" });

  repo.write({ [`${PAGES}/retries.md`]: page("Retries", "Mine.") });
  expect(await failure(ingest())).toMatchObject({ code: "wiki-dirty", paths: [`${PAGES}/retries.md`] });
  await writing(repo, { [`${PAGES}/retries.md`]: page("Retries", "Mine. And more.") }).ingest({
    allowDirty: true,
  });
  expect(await failure(ingest())).toMatchObject({ code: "wiki-dirty" });
});

test.each([
  ["not-a-repository", () => createFolder({ "note.md": "A note." })],
  ["wiki-ignored", () => createProject({ ".gitignore": ".almanac/\n" })],
  ["wiki-ignored", () => createRepo({ ".gitignore": ".*/\n", "note.md": "A note." })],
  ["bad-config", () => createProject({ ".almanac/config.json": '{ "timeout": "soon" }' })],
  ["harness-not-found", () => createProject({ ".almanac/config.json": '{ "harness": "./x.js" }' })],
])("%s stops a run before it starts", async (code, create) => {
  const { harness, ingest } = writing(create(), RETRIES);
  expect(await failure(ingest())).toMatchObject({ code, run: undefined });
  expect(harness.requests).toEqual([]);
});

test("a harness that is not ready gives its own reason and fix", async () => {
  const readiness = { ready: false, message: "logged out", hint: "Log in." };
  const error = await failure(writing(createProject(), {}, { readiness }).ingest());
  expect(error).toMatchObject({
    code: "harness-not-ready",
    message: expect.stringContaining("logged out"),
    hint: "Log in.",
  });
});

test.each([
  ["fails", () => ({ status: "failed", output: "no credit" }), "no credit"],
  ["throws", () => Promise.reject(new Error("boom")), "boom"],
  ["returns nonsense", () => ({ status: "fine" }), "contract"],
])("a harness that %s applies nothing", async (_, act, words) => {
  const repo = createProject();
  const error = await failure(withAgent(repo, act, { files: RETRIES }).ingest());
  expect(error).toMatchObject({ code: "harness-failed", message: expect.stringContaining(words) });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("the deadline and a cancel are told apart, and both record the cost", async () => {
  const repo = createProject();
  const late = await failure(
    withAgent(repo, (_, request) => untilCancelled(request)).ingest({ timeoutSeconds: 0.2 }),
  );
  expect(late).toMatchObject({ code: "timeout", run: { status: "failed", costUsd: 0.1 } });

  const controller = new AbortController();
  const { ingest } = withAgent(repo, (_, request) => {
    setImmediate(() => controller.abort());
    return untilCancelled(request);
  });
  const cancelled = await failure(ingest({ signal: controller.signal }));
  expect(cancelled).toMatchObject({ code: "cancelled", run: { status: "cancelled", costUsd: 0.1 } });
});

test("a second run in the same work tree is locked out", async () => {
  const repo = createProject();
  const { ingest } = withAgent(repo, async () => ({
    output: (await failure(writing(repo, {}).ingest())).code,
  }));
  expect((await ingest()).summary).toBe("locked");
});

test("the sources do not stay in the cache", async () => {
  const { harness, ingest } = writing(createProject(), {});
  await ingest();
  expect(existsSync(`${harness.requests[0].cwd}/.codealmanac-sources`)).toBe(false);
});

test("spending past the limit is a warning", async () => {
  const run = await withAgent(createProject(), () => ({ costUsd: 9 })).ingest({ maxCostUsd: 1 });
  expect(run.warnings).toMatchObject([{ code: "over-budget" }]);
});
