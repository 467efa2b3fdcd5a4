import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";

test("--check fails on a broken page and not on a suspect one, with annotations for GitHub", async () => {
  const repo = createProject({ [`${PAGES}/a,b.md`]: page("A", "`MAX_ATTEMPTS` is 5,\nin [[src/retry.ts]]") });
  const check = () => cli(repo.dir, ["stale", "--check", "--format", "github"]);
  expect(await check()).toMatchObject({ code: 0, stdout: "" });
  repo.write({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n" });
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^::warning /) });
  repo.write({ "src/retry.ts": "export const LIMIT = 3;\n" });
  const place = `file=${PAGES}/a%2Cb.md,line=7,endLine=8,title=identifier-gone`;
  expect(await check()).toMatchObject({
    code: 1,
    stdout: `::error ${place}::MAX_ATTEMPTS is nowhere in the code; it left src/retry.ts\n`,
  });
  expect(await cli(repo.dir, ["stale"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^broken +a,b\n/),
  });
});
