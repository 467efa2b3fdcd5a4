import { once } from "node:events";
import { expect, test } from "vitest";
import { cli, startCli } from "../../../test-support/cli.js";
import { createProject, PAGES, scriptedHarness } from "../../../test-support/wiki.js";

const INGEST = ["ingest", "note.md", "--harness", "verbatim"];

test("preview, apply and undo", async () => {
  const repo = createProject();
  const run = (...args) => cli(repo.dir, args);
  expect(await run(...INGEST, "--dry-run", "--json")).toMatchObject({
    code: 0,
    json: { status: "proposed" },
  });
  expect((await run("status")).stdout).toMatch(/Proposed.*\n.*ingest note.md/);
  const { stdout: diff } = await run("runs", "diff");
  repo.write({ ".git/proposal.diff": diff });
  expect(repo.git("apply", "--numstat", ".git/proposal.diff")).toContain(`${PAGES}/note.md`);
  expect((await run("runs", "apply")).stdout).toContain("done: 1 file changed");
  expect((await run("runs", "undo")).stdout).toContain("undone: 1 file restored");
  expect([repo.git("status", "--porcelain"), (await run("status")).stdout]).toEqual([
    "",
    expect.stringMatching(/^Nothing/),
  ]);
});

test("verbatim does not replace a person's edits without a review", async () => {
  const repo = createProject();
  await cli(repo.dir, INGEST);
  const path = `${PAGES}/note.md`;
  repo.commit({ [path]: `${repo.read(path)}\nMine.\n`, "note.md": `${repo.read("note.md")}\nNew.\n` });
  expect(await cli(repo.dir, [...INGEST, "--json"])).toMatchObject({
    code: 1,
    json: { error: { code: "needs-review" } },
  });
  expect(repo.read(path)).toContain("Mine.");
});

test("while a run goes on, a second is told who holds the lock, reads work, and cancel ends it", async () => {
  const repo = createProject();
  const harness = scriptedHarness('console.error("working"); await cancelled();');
  const { child, done } = startCli(repo.dir, ["ingest", "note.md", "--harness", harness]);
  await once(child.stderr, "data");
  const [{ id }] = (await cli(repo.dir, ["status", "--json"])).json.running;
  const { error } = (await cli(repo.dir, [...INGEST, "--json"])).json;
  expect(error).toMatchObject({
    code: "locked",
    message: expect.stringMatching(`run ${id}.*process ${child.pid}`),
  });
  expect((await cli(repo.dir, ["search", "invoices", "--json"])).json).toHaveLength(1);
  expect((await cli(repo.dir, ["runs", "cancel", "--json"])).json).toMatchObject({ id, status: "cancelled" });
  expect((await done).code).toBe(130);
});
