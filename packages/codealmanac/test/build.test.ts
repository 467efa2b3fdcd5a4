import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";
import { PAGES, scriptedHarness } from "../../../test-support/wiki.js";

const PLAN = JSON.stringify({ pages: ["a", "b", "c", "d"].map((id) => ({ id, title: id, covers: id })) });

const agent = (first) =>
  scriptedHarness(`
    const batch = [...request.prompt.matchAll(/"id":"(\\w)"/g)].map((match) => match[1]);
    ${first}
    if (batch.length === 0) write(".almanac/build-plan.json", ${JSON.stringify(PLAN)});
    for (const id of batch) write("${PAGES}/" + id + ".md", "# " + id);`);

test.each(["SIGINT", "SIGKILL"])("a build that is ended by %s resumes, and says so", async (signal) => {
  const repo = createRepo({ "a.ts": "1" });
  const dying = agent(`if (batch[0] === "d") { process.kill(process.pid, "${signal}"); await cancelled(); }`);
  const first = await cli(repo.dir, ["build", "--harness", dying]);
  expect(first.code, first.stderr).toBe(signal === "SIGINT" ? 130 : null);
  expect(repo.has(".almanac")).toBe(false);

  const second = await cli(repo.dir, ["build", "--harness", agent(""), "--progress", "--json"]);

  expect(second.json, second.stderr).toMatchObject({ status: "done", costUsd: 0.25 });
  expect(second.stderr).toMatch(/Resuming run \w+, with its plan and 3 finished pages[\s\S]*Batch 2 of 2: d/);
  expect((await cli(repo.dir, ["list", "--json"])).json.map(({ id }) => id)).toEqual(["a", "b", "c", "d"]);
});
