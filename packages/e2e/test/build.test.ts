import { expect, test } from "vitest";
import { createClaudeProject, page, write } from "../support/claude.js";

const PAGE = ".almanac/pages/retry-policy.md";

test("Claude reads the history, hands over a plan, and writes its page", async () => {
  const plan = { pages: [{ id: "retry-policy", title: "Retry policy", covers: "Why there is no jitter." }] };
  const { cli, repo, asked } = await createClaudeProject([
    { tool: "Read", input: { file_path: "{{cwd}}/.codealmanac-sources/3-survey-history.md" } },
    write(".almanac/build-plan.json", JSON.stringify(plan)),
    { text: "Planned one page." },
    write(PAGE, page("Retry policy", "There is no jitter. See [[overview]].")),
    { text: "Wrote it." },
  ]);
  repo.commit({ "src/retry.ts": "export const attempts = 4;\n" }, "Drop jitter\n\nIt reordered payments.");

  const run = await cli("build");

  expect(run.json, run.stderr).toMatchObject({ status: "done", changes: [{ path: PAGE, kind: "added" }] });
  expect(JSON.stringify(asked()[1].body.messages)).toContain("It reordered payments.");
  expect(JSON.stringify(asked()[3].body.messages)).toContain("Why there is no jitter.");
  expect(repo.git("status", "--porcelain")).toBe(`?? ${PAGE}\n?? .almanac/seen/\n`);
});
