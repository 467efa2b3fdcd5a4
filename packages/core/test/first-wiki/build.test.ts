import { expect, test } from "vitest";
import { createRepo } from "../../../../test-support/repo.js";
import { createProject, failure, PAGES, page, withAgent } from "../../../../test-support/wiki.js";
import { tokensIn } from "../../src/model/tokens.js";

const PLAN = ".almanac/build-plan.json";
const SEVEN = ["a", "b", "c", "d", "e", "f", "g"];
const planOf = (ids) =>
  JSON.stringify({ pages: ids.map((id) => ({ id, title: id, covers: `All of ${id}.` })) });
const batchOf = ({ prompt }) =>
  [...prompt.matchAll(/^\{"path":"[^"]+","id":"(\w+)"/gm)].map((match) => match[1]);
const codes = (run) => run.warnings.map(({ code }) => code);

/** An agent that plans `ids` and writes each batch, for $1 a call, unless `instead` returns a result. */
function builder(repo, ids, instead = () => undefined) {
  const { app, harness } = withAgent(repo, (copy, request) => {
    const batch = batchOf(request);
    const result = instead(copy, batch.join(""), request);
    if (result) return result;
    if (batch.length === 0) copy.write({ [PLAN]: planOf(ids) });
    for (const id of batch) copy.write({ [`${PAGES}/${id}.md`]: page(id) });
    return { costUsd: 1 };
  });
  return {
    app,
    requests: harness.requests,
    calls: () => harness.requests.map((request) => batchOf(request).join("") || "plan"),
    build: (more) => app.workflows.build.run({ cwd: repo.dir, ...more }),
  };
}

const failingAt = (at) => (copy, batch) => {
  if (batch !== at) return undefined;
  copy.write({ [`${PAGES}/half.md`]: page("Half") });
  return { status: "failed", output: "overloaded" };
};

test("plans, writes in batches, and lands as one run that can be undone", async () => {
  const repo = createRepo({ "src/a.ts": "1" });
  repo.commit({ "src/a.ts": "2" }, "Cap retries\n\nThe gateway bans a sixth.");
  let history = "";
  const { app, build, calls, requests } = builder(repo, SEVEN, (copy, batch, { sources }) => {
    if (!batch) history = copy.read(sources[2].path);
    expect(repo.has(".almanac")).toBe(false);
  });
  const said = [];

  const run = await build({ onProgress: (message) => said.push(message) });

  expect(run).toMatchObject({ status: "done", costUsd: 4, warnings: [] });
  expect(calls()).toEqual(["plan", "abc", "def", "g"]);
  expect(said).toContain("Batch 2 of 3: d, e, f");
  expect(history).toContain("The gateway bans a sixth.");
  expect(requests[2].prompt).toMatch(
    /a\.md","title":"a","yours":true[\s\S]*do not link to them[\s\S]*All of g/,
  );
  for (const { prompt } of requests) expect(prompt).toMatch(/Never invent one[\s\S]*type: commit/);
  expect(run.changes).toHaveLength(9);
  expect(repo.has(PLAN)).toBe(false);
  await app.runs.undo({ cwd: repo.dir });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.each([
  ["nothing", {}, 0],
  ["an empty plan", { [PLAN]: planOf([]) }, 0],
  ["pages and no plan", { [`${PAGES}/a.md`]: page("A") }, 1],
])("an agent that writes %s is fine", async (_, files, changes) => {
  const { build, calls } = builder(createProject(), [], (copy) => copy.write(files) ?? {});
  expect((await build()).changes).toHaveLength(changes);
  expect(calls()).toEqual(["plan"]);
});

test.each([
  ["Here is my plan", "must be JSON"],
  ['{"pages":[{"id":"a"}]}', "pages.0.title"],
  [planOf(["../a"]), "words and hyphens"],
  [planOf(["a", "A"]), "planned twice"],
  [planOf(["agents"]), "as instructions"],
])("the bad plan %s goes back once", async (text, fault) => {
  const { build, requests } = builder(createProject(), [], (copy) => copy.write({ [PLAN]: text }) ?? {});
  expect((await failure(build())).code).toBe("invalid-pages");
  expect(requests).toHaveLength(2);
  expect(requests[1].repair[0]).toEqual({ path: PLAN, message: expect.stringContaining(fault) });
});

test("drops planned pages that exist, and keeps to the limit", async () => {
  const { build, calls } = builder(createProject(), ["Billing", ...SEVEN]);
  expect(codes(await build({ maxPages: 2 }))).toEqual(["plan-cut"]);
  expect(calls()).toEqual(["plan", "ab"]);
  expect((await failure(build({ maxPages: 0.5 }))).code).toBe("usage");
});

test.each([
  [{ [`${PAGES}/billing.md`]: page("Billing", "Invoices go out monthly. More.") }, "before the build"],
  [{ [`${PAGES}/billing.md`]: "" }, "before the build"],
  [{ [`${PAGES}/a.md`]: page("A"), [`${PAGES}/b.md`]: page("B") }, "the limit is 1"],
])("refuses %j", async (files, fault) => {
  const repo = createProject();
  const { build } = builder(repo, ["a"], (copy, batch) => batch && (copy.write(files) ?? {}));
  expect((await failure(build({ maxPages: 1 }))).message).toContain(fault);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("resumes after a failure and after the cost limit, paying for nothing twice", async () => {
  const repo = createProject();
  const failed = await failure(builder(repo, SEVEN, failingAt("def")).build({ guidance: "Be terse." }));
  expect(failed.hint).toContain("run `codealmanac build` again");
  repo.commit({ [`${PAGES}/a.md`]: page("Mine") });
  const { app, build, calls, requests } = builder(repo, []);

  expect((await failure(build({ maxCostUsd: 1 }))).run.reason).toBe("budget");
  const run = await build();

  expect(calls()).toEqual(["def", "g"]);
  expect(requests[1].prompt).toContain("Be terse.");
  expect(codes(run)).toEqual(["build-resumed"]);
  expect(run.changes.map(({ path }) => path)).toEqual(SEVEN.slice(1).map((id) => `${PAGES}/${id}.md`));
  expect(repo.read(`${PAGES}/a.md`)).toBe(page("Mine"));
  expect((await app.status({ cwd: repo.dir })).failed).toEqual([]);
});

test("a restart drops the old build even if it fails itself", async () => {
  const repo = createProject();
  await failure(builder(repo, SEVEN, failingAt("def")).build());
  await failure(builder(repo, [], failingAt("")).build({ restart: true }));
  const run = await builder(repo, ["z"]).build({ dryRun: true });
  expect(run).toMatchObject({ status: "proposed", changes: [{ path: `${PAGES}/z.md` }] });
});

test("warns of a page that was not written, and of a commit that is not in the history", async () => {
  const repo = createProject();
  const cite = (id, hash) => `  - { id: ${id}, type: commit, commit: "${hash}" }\n`;
  const sources = `sources:\n${cite("x", repo.git("rev-parse", "HEAD").slice(0, 12))}${cite("y", "0123456789ab")}`;
  const files = { [`${PAGES}/a.md`]: page("A", "Text.", sources) };
  const run = await builder(repo, ["a", "b"], (copy, batch) => batch && (copy.write(files) ?? {})).build();
  expect(run.warnings).toEqual([
    { code: "not-written", message: "planned, but not written: b" },
    { code: "unknown-commit", message: expect.stringContaining("0123456789ab") },
  ]);
});

test("a project with no files calls no agent", async () => {
  const { build, calls } = builder(createRepo(), SEVEN);
  expect(codes(await build())).toEqual(["nothing-to-build"]);
  expect(calls()).toEqual([]);
});

/** Builds one page from `evidence`, and gives what the planner and the writer were handed, by label. */
async function handed(repo, evidence, more, id = "a") {
  const given = [];
  const { build, requests } = builder(repo, [], (copy, batch, { sources }) => {
    given.push(Object.fromEntries(sources.map(({ label, path }) => [label, copy.read(path)])));
    const plan = JSON.stringify({ pages: [{ id, title: id, covers: "All of it.", evidence }] });
    copy.write(batch ? { [`${PAGES}/${id}.md`]: page(id) } : { [PLAN]: plan });
    return { output: batch ? "Wrote a." : "Planned a." };
  });
  const run = await build(more);
  return { run, planner: given[0], writer: given[1], prompt: requests[1].prompt };
}

test("a writer gets its own commits whole, what came of them, and the log", async () => {
  const repo = createRepo({ "src/a.ts": "let wait = 1;\n", "src/b.ts": "1" });
  const reasons = `${"Receivers restart together. ".repeat(500)}That is all.`;
  repo.commit(
    { "src/a.ts": "let wait = jitter();\n" },
    `Add jitter\n\n* wip\n\n${reasons}\n\nReviewed-by: A <a@example.com>`,
  );
  const own = repo.git("rev-parse", "HEAD").slice(0, 12);
  repo.commit({ "src/b.ts": "2" }, "Bill monthly\n\nBecause of the bank.");
  repo.git("revert", "--no-edit", own);
  const revert = repo.git("rev-parse", "HEAD").slice(0, 12);
  repo.commit({ "src/a.ts": "let wait = 9;\n" }, "Wait longer\n\nThe gateway is slow.");

  const { run, planner, writer } = await handed(repo, [`commit ${own.slice(0, 7)}`]);

  expect(Object.keys(writer)).toEqual([
    `commit ${own}`,
    `commit ${revert}`,
    "later-commits.md",
    "survey-log.md",
  ]);
  expect(writer[`commit ${own}`]).toContain(reasons);
  expect(writer[`commit ${own}`]).toContain("+let wait = jitter();");
  expect(writer["later-commits.md"]).toContain("The gateway is slow.");
  expect(Object.values(writer).join()).not.toMatch(/the bank|wip|example\.com/);
  expect(writer["survey-log.md"]).toBe(planner["survey-log.md"]);
  expect(writer["survey-log.md"]).toMatch(/^[0-9a-f]{12} [\d-]{10} Bill monthly \| src\/b\.ts$/m);
  const fromRevert = await handed(repo, [revert], { dryRun: true }, "b");
  expect(Object.keys(fromRevert.writer)).toEqual(Object.keys(writer));
  expect(run.summary).toBe("Planned a.\n\nBatch 1 (a): Wrote a.");
});

test("a writer's patches keep to the budget, and bots' bumps and plain merges are left out", async () => {
  const repo = createRepo({ "src/a.ts": "1" });
  repo.commit(
    { "src/big.ts": Array.from({ length: 9000 }, (_, at) => `let v${at};`).join("\n") },
    "Add a table",
  );
  const own = repo.git("rev-parse", "HEAD").slice(0, 12);
  const empty = (...args) => repo.git("commit", "--allow-empty", ...args);
  empty("--author=renovate[bot] <r@example.com>", "-m", "Update zod to v4\n\nRelease notes, because.");
  empty("--author=coder[bot] <c@example.com>", "-m", "Cap retries");
  empty("-m", "Merge pull request #7 from a/b\n\nCap retries");

  const { planner, writer, prompt } = await handed(repo, [own], { batchTokens: 8000 });

  expect(tokensIn(prompt + writer[`commit ${own}`])).toBeLessThanOrEqual(8000);
  expect(prompt).toContain('"cut":true');
  expect(planner["survey-log.md"]).toContain("Cap retries");
  expect(Object.values(planner).join()).not.toMatch(/zod|#7/);
});

test("a checkpoint from before replies were saved still resumes", async () => {
  const repo = createProject();
  const { run } = await failure(builder(repo, SEVEN, failingAt("def")).build());
  const path = `.git/codealmanac/runs/${run.id}/run.json`;
  const record = JSON.parse(repo.read(path));
  expect(record.checkpoint.notes.replies).toHaveLength(2);
  delete record.checkpoint.notes.replies;
  repo.write({ [path]: JSON.stringify(record) });
  const { build, calls } = builder(repo, []);
  expect((await build()).changes).toHaveLength(7);
  expect(calls()).toEqual(["def", "g"]);
});
