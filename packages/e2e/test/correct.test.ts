import { expect, test } from "vitest";
import { createClaudeProject, page } from "../support/claude.js";

const PAGE = ".almanac/pages/retry-policy.md";

test("Claude mends a page, and the user's correction stays on record", async () => {
  const input = { file_path: `{{cwd}}/${PAGE}`, old_string: "nine times", new_string: "three times" };
  const { cli, repo, asked } = await createClaudeProject([{ tool: "Edit", input }, { text: "Mended." }]);
  repo.commit({ [PAGE]: page("Retry policy", "A call is tried nine times.") });

  const run = await cli("correct", "retry-policy", "The cap is three attempts.");

  expect(run.json, run.stderr).toMatchObject({
    workflow: "correct",
    status: "done",
    changes: [{ path: PAGE }],
  });
  expect(repo.read(PAGE)).toMatch(/corrections:.*The cap is three attempts\..*---.*tried three times/s);
  expect(JSON.stringify(asked()[0].body.messages)).toContain("The cap is three attempts.");
  expect((await cli("correct", "retry-policy", "--retract")).code).toBe(0);
  expect(repo.read(PAGE)).toBe(page("Retry policy", "A call is tried three times."));
});
