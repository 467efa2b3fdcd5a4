import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const A = `${PAGES}/a.md`;
const TOKEN = ["ghp", "Zq3xT8vLm2Np5Rs7Kw9Yb4Cd6Fg1Hj0AeUio"].join("_");
const stored = (repo) =>
  execFileSync("grep", ["-rh", "", ".git/codealmanac/runs"], { cwd: repo.dir }).toString();

afterEach(() => vi.unstubAllEnvs());

test("errors go back once, with what is left of the money", async () => {
  const repo = createProject();
  const { harness, ingest } = withAgent(repo, (copy, { repair }) => {
    copy.write({
      [A]: page("A", repair ? "[[billing]]" : "[[nowhere]]"),
      [`${PAGES}/CLAUDE.md`]: repair ? "" : "x",
    });
    return { costUsd: 0.25 };
  });
  expect(await ingest({ maxCostUsd: 1 })).toMatchObject({
    status: "done",
    costUsd: 0.5,
    changes: [{ path: A }],
  });
  const second = harness.requests[1];
  expect(second.repair).toContainEqual({ path: A, message: expect.stringContaining("nowhere") });
  expect([second.maxCostUsd, second.prompt.startsWith(harness.requests[0].prompt)]).toEqual([0.75, true]);
  expect(second.prompt).toContain("nowhere");
});

test.each([
  ["a broken link", (copy) => copy.write({ [A]: page("A", "[[nowhere]]") })],
  ["the copy's path", (copy) => copy.write({ [A]: page("A", `In ${copy.path("src")}.`) })],
  ["an executable", (copy) => copy.write({ [A]: page("A") }) ?? chmodSync(copy.path(A), 0o755)],
])("%s that stays is invalid-pages, after two tries", async (_, act) => {
  const repo = createProject();
  const { harness, ingest } = withAgent(repo, act);
  expect(await failure(ingest())).toMatchObject({
    code: "invalid-pages",
    paths: [A],
    run: { status: "failed" },
  });
  expect([harness.requests.length, repo.has(A)]).toEqual([2, false]);
});

test("with the money spent there is no second try", async () => {
  const { harness, ingest } = withAgent(createProject(), () => ({ costUsd: 1 }), {
    files: { [A]: "[[nowhere]]" },
  });
  expect(await failure(ingest({ maxCostUsd: 1 }))).toMatchObject({
    code: "invalid-pages",
    run: { costUsd: 1 },
  });
  expect(harness.requests).toHaveLength(1);
});

test("too much output is refused, with the limit named", async () => {
  const error = await failure(writing(createProject(), { [A]: "x".repeat(51 * 2 ** 20) }).ingest());
  expect(error).toMatchObject({ code: "output-too-large", message: expect.stringContaining("50 MB") });
});

test("a secret in a source or the guidance reaches neither the agent nor the record", async () => {
  const repo = createProject({ ".gitignore": "note.md\n", "note.md": `The token is ${TOKEN}.` });
  const { harness, ingest } = withAgent(repo, (copy, { sources }) => ({
    output: copy.read(sources[0].path),
  }));
  const run = await ingest({ guidance: `Use ${TOKEN}` });
  expect(run).toMatchObject({
    summary: expect.stringContaining("redacted"),
    warnings: [{ code: "secret-redacted" }],
  });
  expect(harness.requests[0].prompt + stored(repo)).not.toContain(TOKEN);
});

test("a secret in a page fails the run without being repeated, and a false alarm can be allowed", async () => {
  const repo = createProject();
  const heard = [];
  const act = (_, { onProgress }) =>
    onProgress?.(TOKEN) ?? { output: TOKEN, warnings: [{ code: "x", message: TOKEN }] };
  const { app, ingest } = withAgent(repo, act, { files: { [A]: `# A\n\n${TOKEN}\n` } });
  const error = await failure(ingest({ onProgress: (message) => heard.push(message) }));
  expect(error).toMatchObject({ code: "secret-found", message: expect.stringContaining(`${A}:3`) });
  const diff = await app.runs.diff({ cwd: repo.dir });
  expect(JSON.stringify([error, error.message, heard, diff, stored(repo)])).not.toContain(TOKEN);

  await ingest({ allowSecrets: [/fingerprint (\w+)/.exec(error.message)[1]] });
  expect(repo.read(A)).toContain(TOKEN);
});

test("a page's old secret does not block a run, and stays out of the diff", async () => {
  const repo = createProject({ [A]: page("A", TOKEN) });
  const { app, ingest } = writing(repo, { [A]: page("A", `${TOKEN}\n\nMore.`) });
  expect(await ingest()).toMatchObject({ status: "done" });
  expect((await app.runs.diff({ cwd: repo.dir })).diff).not.toContain(TOKEN);
});

test("a run inside a run is refused, by its folder or by its variable", async () => {
  const repo = createProject();
  const inner = writing(repo, {});
  const { harness, ingest } = withAgent(repo, async (copy) => ({
    output: (await failure(inner.ingest({ cwd: copy.dir }))).code,
  }));
  expect((await ingest()).summary).toBe("nested-run");
  expect(harness.requests[0].env).toEqual({ CODEALMANAC_RUN: String(process.pid) });
  vi.stubEnv("CODEALMANAC_RUN", String(process.ppid));
  expect(await failure(inner.ingest())).toMatchObject({ code: "nested-run" });
});
