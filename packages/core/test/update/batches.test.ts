import { expect, test } from "vitest";
import { failure, PAGES, page } from "../../../../test-support/wiki.js";
import { NOTE, start } from "./scene.js";

const code = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");
const RETRIES = {
  [`${PAGES}/retries.md`]: page("Retries", "`MAX_ATTEMPTS` is 5.", "files: [src/retry.ts]\n"),
};
const sixCommits = ({ commit }) =>
  Array.from({ length: 6 }, (_, at) => commit(`Part ${at}`, { [`part${at}/a.ts`]: code("a", 60) }));

test("no batch is over its budget, each commit is in one, and the plan spends nothing", async () => {
  const scene = start();
  const ids = [
    ...sixCommits(scene),
    scene.commit(`Huge\n\n${"Why. ".repeat(5000)}`, { "b.ts": code("b", 50_000) }),
  ];
  const plan = await scene.update({ plan: true, batchTokens: 2000 });
  expect([plan.runs, scene.calls, scene.repo.git("status", "--porcelain")]).toEqual([[], [], ""]);
  expect(plan.batches.flatMap(({ commits }) => commits)).toEqual(ids);
  expect(plan.batches.length).toBeGreaterThan(2);

  expect((await scene.update({ batchTokens: 2000, maxRuns: 9 })).batches).toEqual(plan.batches);
  for (const [at, { texts }] of scene.calls.entries()) {
    expect(texts.join("").length / 4).toBeLessThan(plan.batches[at].tokens);
    expect(plan.batches[at].tokens).toBeLessThanOrEqual(2000);
  }
  expect(await failure(scene.update({ batchTokens: 10 }))).toMatchObject({ code: "usage" });
});

test("commits that bear on one page share a batch, though others lie between them", async () => {
  const { commit, update } = start(RETRIES);
  const retry = (name) =>
    commit(`Change ${name}`, { "src/retry.ts": `export const MAX_ATTEMPTS = 5;\n${code(name, 20)}` });
  const [first, other, second] = [retry("a"), commit("Other", { "lib/b.ts": code("b", 150) }), retry("c")];
  expect((await update({ plan: true, batchTokens: 2000 })).batches).toMatchObject([
    { commits: [first, second], pages: ["retries"] },
    { commits: [other], pages: [] },
  ]);
});

test("a large patch is cut to what the wiki names and what says why, and the agent is told", async () => {
  const { commit, update, calls } = start({ ...RETRIES, "src/retry.ts": "export const MAX_ATTEMPTS = 5;\n" });
  const why = "// Receivers restart slowly, so five attempts were too few.\n";
  commit("Rework\n\nThe reason comes first.\n\nSigned-off-by: A <a@example.com>", {
    "src/a.ts": code("a", 3000) + why + code("b", 3000),
    "src/retry.ts": "export const MAX_ATTEMPTS = 9;\n",
    "src/lib.rs": "#[test]\nfn retries() { assert_eq!(MAX_ATTEMPTS, 9); }\n",
  });
  await update({ maxRuns: 1 });
  const [{ texts, prompt }] = calls;
  expect(texts[0]).toMatch(
    /The reason comes first.\n```.*This patch is cut.*\[\.\.\. to line 2992\]\n\+export const a2991 .*Receivers restart.*-export const MAX_ATTEMPTS = 5/s,
  );
  expect(texts[0]).not.toContain("assert_eq");
  expect(texts[0].length).toBeLessThan(22_000);
  expect(prompt).toMatch(/"subject":"Rework","tokens":\d+,"cut":true,"pages":\["retries"\]/);
  for (const words of [
    "Read every file in the index",
    "no changelog",
    "Never supply a reason",
    "write nothing",
  ])
    expect(prompt).toContain(words);
});

test.each([
  ["max-runs", { maxRuns: 2 }, {}],
  ["max-cost", { maxCostUsd: 2 }, {}],
  ["daily-budget", {}, { ".almanac/config.json": '{ "dailyBudget": 2 }' }],
])("%s stops it, and the rest stays pending", async (limit, flags, files) => {
  const scene = start(files, () => ({ costUsd: 1 }));
  const ids = sixCommits(scene);
  const { runs, pending, stopped } = await scene.update({ batchTokens: 1000, ...flags });
  expect([runs.length, stopped.code, pending.map(({ commit }) => commit)]).toEqual([2, limit, ids.slice(2)]);
  expect(await scene.pending()).toHaveLength(4);
});

test("a failed batch does not hold up the others, and only it is sent again", async () => {
  const scene = start({}, (_copy, _request, call) => (call === 1 ? { status: "failed", output: "No." } : {}));
  const ids = sixCommits(scene);
  expect((await scene.update({ batchTokens: 2000 })).pending.map(({ commit }) => commit)).toEqual(
    ids.slice(0, 3),
  );
  expect(await scene.update()).toMatchObject({ batches: [{ commits: ids.slice(0, 3) }], pending: [] });
});

test("an update that is cancelled resumes after its last landed batch", async () => {
  const stop = new AbortController();
  const scene = start({}, (_copy, _request, call) => void (call === 2 && stop.abort()));
  const ids = sixCommits(scene);
  expect(await scene.update({ batchTokens: 2000, signal: stop.signal })).toMatchObject({
    runs: [{ status: "done" }, { status: "cancelled" }],
    error: { code: "cancelled" },
  });
  expect((await scene.update()).batches).toMatchObject([{ commits: ids.slice(3) }]);
});

test("it gardens the pages that its commits left in doubt, and no others, and only once", async () => {
  const old = {
    [`${PAGES}/old.md`]: page("Old", "See it.", "files: [src/old.ts]\n"),
    "src/old.ts": "old()\n",
  };
  const { commit, update, calls } = start({ ...RETRIES, ...old });
  const since = commit("Remove the old code", { "src/old.ts": null });
  commit("Rename the limit", { "src/retry.ts": "export const MOST_TRIES = 5;\n" });
  const { runs } = await update({ since });
  expect(runs).toMatchObject([
    { workflow: "update" },
    { workflow: "garden", details: { pages: [`${PAGES}/retries.md`] } },
  ]);
  expect([(await update()).runs, calls.length]).toEqual([[], 2]);
});

test("a note is folded in and removed with no review, and comes back with undo", async () => {
  const text = page("Refunds", "Never retry a refund, since the bank pays twice.");
  const { repo, app, update, calls } = start({ [NOTE]: text });
  expect((await app.status({ cwd: repo.dir })).behind).toEqual({ commits: 0, notes: 1 });
  expect(await update()).toMatchObject({ runs: [{ status: "done" }], batches: [{ notes: [NOTE] }] });
  expect([calls[0].texts, repo.has(NOTE)]).toEqual([[expect.stringContaining("pays twice")], false]);
  await app.runs.undo({ cwd: repo.dir });
  expect(repo.read(NOTE)).toBe(text);
});

test("a link to a note that is about to go is sent back for repair, and the note stays if that fails", async () => {
  const { repo, update, calls } = start({ [NOTE]: page("Refunds") }, (copy) =>
    copy.write({ [`${PAGES}/a.md`]: page("A", "See [[unchecked-notes/refunds]].") }),
  );
  expect((await update()).runs).toMatchObject([{ error: { code: "invalid-pages" } }]);
  expect([calls.length, repo.has(NOTE)]).toEqual([2, true]);
});

test("a secret in a message or a patch reaches neither the agent nor the result", async () => {
  const token = `ghp_${"aB3dE5gH7j".repeat(4).slice(0, 36)}`;
  const { commit, update, calls } = start();
  commit(`Use ${token}`, { "src/a.ts": `const key = "${token}";\n` });
  const results = [await update({ plan: true }), await update()];
  expect(JSON.stringify([calls, results])).not.toContain(token.slice(4));
  expect(calls[0].texts[0]).toContain("const key");
});

test("a long message in a script without spaces is cut, and not lost", async () => {
  const { commit, update, calls } = start();
  commit("返金は再試行しない。".repeat(200), { "src/a.ts": "a()\n" });
  expect((await update({ batchTokens: 1000 })).batches[0].tokens).toBeLessThan(1000);
  expect(calls[0].texts[0]).toContain("返金は再試行しない。".repeat(20));
});
