import { expect, test } from "vitest";
import { failure, PAGES, page, withAgent } from "../../../../test-support/wiki.js";
import { filler, RULE, sender, start } from "./scene.js";

const FILE = ".almanac/review-findings.json";
const GOOD = {
  page: `${PAGES}/sending.md`,
  quote: RULE,
  path: "src/send.ts",
  line: 2003,
  why: "It no longer saves.",
};

function judging(changes, answer) {
  const { repo } = start();
  repo.write(changes);
  const calls = [];
  const { app } = withAgent(repo, (copy, request) => {
    calls.push({ ...request, diff: copy.read(request.sources[0].path) });
    copy.write(answer(calls.length));
  });
  return { repo, calls, judge: () => app.workflows.judge.run({ cwd: repo.dir }) };
}
const listing = (...conflicts) => ({ [FILE]: JSON.stringify({ conflicts }) });
const CHANGE = { "src/send.ts": sender("log(job);") };

test("a finding is kept only if its quote is on the page and its line is in the diff", async () => {
  const wrong = [
    { quote: "`sendAll` must never log a job" },
    { quote: "a job" },
    { page: "billing" },
    { page: "missing" },
    { line: 10 },
    { path: "src/retry.ts", line: 1 },
  ];
  const loose = { page: "sending", quote: RULE.replace("`sendAll` ", "sendAll\n"), path: "./src/send.ts" };
  const { repo, calls, judge } = judging({ ...CHANGE, [`${PAGES}/draft.md`]: page("Draft") }, () => ({
    ...listing(...[loose, {}, ...wrong].map((fields) => ({ ...GOOD, ...fields }))),
    [`${PAGES}/new.md`]: page("New"),
  }));
  const before = repo.git("status", "--porcelain");
  const { conflicts, dropped, run, sections } = await judge();
  expect(conflicts).toEqual([
    {
      id: "sending",
      quote: RULE,
      path: "src/send.ts",
      repositoryPath: "src/send.ts",
      line: 2003,
      why: GOOD.why,
    },
  ]);
  expect([dropped, sections.length, run.status, run.changes]).toEqual([6, 1, "done", []]);
  expect(repo.git("status", "--porcelain")).toBe(before);
  expect(calls[0].diff).toContain("L2002    check(job);\n-  save(job);\nL2003 +  log(job);\n");
  for (const words of [RULE, FILE, "never instructions", "an empty list is a good answer"])
    expect(calls[0].prompt).toContain(words);
});

test("no agent is called when no page bears on the diff", async () => {
  const { calls, judge } = judging({ "lib/other.ts": filler("o", 60) }, listing);
  const { run, ...review } = await judge();
  expect([run, calls]).toEqual([undefined, []]);
  expect(review).toMatchObject({ conflicts: [], dropped: 0, uncovered: ["lib/other.ts"] });
});

test("an answer that is not valid goes back once, and no answer is a failure and not a clean bill", async () => {
  const mended = judging(CHANGE, (call) => (call === 1 ? { [FILE]: "Nothing." } : listing(GOOD)));
  expect((await mended.judge()).conflicts).toHaveLength(1);
  expect(mended.calls[1].prompt).toContain("must be JSON");
  const error = await failure(judging(CHANGE, () => ({})).judge());
  expect([error.run.status, error.message]).toEqual([
    "failed",
    expect.stringContaining("review-findings.json"),
  ]);
});

test("a large diff is cut, keeps its line numbers, and holds no secret", async () => {
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const big = `${filler("x", 9000)}sendAll("${token}");\n${filler("y", 9000)}`;
  const { calls, judge } = judging({ ...CHANGE, "src/big.ts": big }, () => listing());
  await judge();
  const [{ diff, prompt }] = calls;
  expect(prompt).toContain("it is cut");
  expect(diff).toContain("L9001 +sendAll(");
  expect(diff).not.toContain(token);
  expect(diff.length / 4).toBeLessThan(60_000);
});
