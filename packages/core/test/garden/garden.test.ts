import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { failure, PAGES, withAgent } from "../../../../test-support/wiki.js";
import { BODY, CODE, noon, PAGE, SOURCE, start, text } from "../verify/dated-repo.js";

/** `garden` with an agent that does `act`. `handed` holds the texts of the last run's sources. */
function gardener(repo, act = () => {}) {
  const handed = {};
  const { app, harness } = withAgent(repo, (copy, request) => {
    for (const { label, path } of request.sources) handed[label] = copy.read(path);
    return act(copy, request);
  });
  const garden = (more) => app.workflows.garden.run({ cwd: repo.dir, ...more });
  return { garden, handed, requests: harness.requests, runs: app.runs };
}

test("--mechanical follows every rename without a warning, and hides no change within a file", async () => {
  const others = { "src/a.ts": "alpha();\n", "src/b.ts": "beta();\n" };
  const page = (dir) => text(`${BODY}\n\nSee \`${dir}/a.ts\` and \`${dir}/b.ts\`.`, `${dir}/retry.ts`);
  const repo = start({ ...others, [PAGE]: page("src") });
  rmSync(repo.path("src"), { recursive: true });
  repo.commit(2, {
    "lib/retry.ts": SOURCE.replace("= 5", "= 6"),
    "lib/a.ts": "alpha();\n",
    "lib/b.ts": "beta();\n",
  });

  expect(await gardener(repo).garden({ mechanical: true })).toMatchObject({
    harness: "none",
    warnings: [],
    details: { before: { broken: 1 }, after: { broken: 0, suspect: 1 } },
  });
  expect(repo.read(PAGE)).toBe(page("lib"));
  repo.commit(3);
  expect(await repo.doubts()).toEqual(["value-changed"]);
});

test("the agent gets passages, diffs and whole messages, redacted, and its verdict lands as `verify` writes it", async () => {
  const [lead, token] = [`${PAGES}/a-lead.md`, `ghp_${"wJ3kZ8qL1xN5".repeat(3)}`];
  const far = `${"\n".repeat(10)}unrelated(1);\n`;
  const repo = start({
    [CODE]: SOURCE + far,
    [lead]: text("One call [@call].", CODE, `sources:\n  - { id: call, type: file, path: "${CODE}:5" }\n`),
    [`${PAGES}/locked.md`]: text(BODY, CODE, "locked: true\n"),
  });
  const changed =
    SOURCE.replace("= 5;", `= "${token}";`).replace("return send(", "return post(") + far.replace("1", "2");
  const commit = repo.commit(
    2,
    { [CODE]: changed },
    `Retry more\n\nReceivers restart slowly. Tried with ${token}`,
  );
  await repo.verify();
  const byHand = repo.read(PAGE);
  repo.git("checkout", "-q", ".");
  const { garden, handed, requests } = gardener(repo, (copy) =>
    copy.write({ [PAGE]: text().replace("---\n", "---\nverified: '2030-01-01'\n") }),
  );

  expect((await garden({ limit: 1 })).details).toMatchObject({
    pages: [PAGE],
    left: 1,
    before: { suspect: 1, leads: 1 },
    after: { suspect: 0, leads: 1 },
  });
  expect(repo.read(PAGE)).toBe(byHand);
  const { prompt } = requests[0];
  for (const words of [
    `"verified":"${noon(2)}"`,
    '"lines":"7"',
    "`MAX_ATTEMPTS` is 5",
    "changed from 5 to",
    "type: commit",
    "archived_at",
    "superseded_by",
  ])
    expect(prompt).toContain(words);
  expect(handed[`${PAGE}.diff`]).toContain(
    `--- a/${CODE}\n+++ b/${CODE}\n@@ -1 +1 @@\n-export const MAX_ATTEMPTS = 5;`,
  );
  expect(handed[`${PAGE}.diff`]).not.toContain("unrelated");
  expect(handed["commits.txt"]).toContain(`${commit.slice(0, 12)}\nRetry more\n\nReceivers restart slowly.`);
  expect(handed["commits.txt"]).toContain(`Files: ${CODE}`);
  expect(prompt + JSON.stringify(handed)).not.toContain(token.slice(0, 12));
  expect((await garden()).details.pages).toEqual([lead]);
});

test("a page that was not settled is left out until it or its code changes, or it is named", async () => {
  const repo = start();
  repo.commit(2, repo.edit("= 5", "= 6"));
  const { garden, requests } = gardener(repo);
  const { id } = await garden();
  repo.commit(3, { "src/other.ts": "unrelated();\n" });
  expect(await garden()).toMatchObject({
    harness: "none",
    warnings: [{ code: "page-unsettled", message: expect.stringContaining(`${PAGE} (run ${id})`) }],
    details: { pages: [], left: 0, unsettled: [{ page: PAGE, run: id }], before: { suspect: 1 } },
  });
  await garden({ pages: ["retry"] });
  repo.commit(4, repo.edit("job", "task"));
  await garden();
  repo.commit(5, { [PAGE]: text(`${BODY}\n\nMore.`) });
  await garden();
  expect(requests).toHaveLength(4);
});

test("a run's own edit is no reason to pay again, but a failed, discarded or undone run does not count", async () => {
  const repo = start();
  repo.commit(2, repo.edit("= 5", "= 6"));
  await failure(gardener(repo, () => ({ status: "failed", output: "No." })).garden());
  const { garden, requests, runs } = gardener(repo, (copy) =>
    copy.write({ [PAGE]: text(`Unconfirmed.\n\n${BODY}`) }),
  );
  await runs.discard({ cwd: repo.dir, id: (await garden({ dryRun: true })).id });
  await runs.undo({ cwd: repo.dir, id: (await garden()).id });
  await garden();
  expect(requests).toHaveLength(3);
  expect((await garden()).details.unsettled).toMatchObject([{ page: PAGE }]);
  expect(requests).toHaveLength(3);
});

test("verifying a page that still names what is gone is a warning, and an uncommitted change has its diff", async () => {
  const repo = start();
  repo.write(repo.edit("MAX_ATTEMPTS", "LIMIT"));
  const { garden, handed } = gardener(repo, (copy) =>
    copy.write({ [PAGE]: text(BODY, CODE, "verified: 2030-01-01\n") }),
  );
  expect((await garden()).warnings).toMatchObject([
    { code: "ungrounded", message: expect.stringMatching(/verified.*MAX_ATTEMPTS/) },
  ]);
  expect(handed[`${PAGE}.diff`]).toMatch(/not committed[\s\S]*\+export const LIMIT = 5;/);
});
