import { expect, test } from "vitest";
import { createProject, PAGES, page, withAgent } from "../../../../test-support/wiki.js";

const A = `${PAGES}/a.md`;

function start() {
  const repo = createProject({ "other.md": "Other." });
  const previous = [];
  const { app, harness, ingest } = withAgent(repo, (copy, { sources: [{ path }] }) => {
    if (copy.has(`${path}.previous`)) previous.push(copy.read(`${path}.previous`));
    copy.write({ [A]: page("A", `Version ${harness.requests.length}.`) });
  });
  return {
    repo,
    app,
    previous,
    requests: harness.requests,
    ingest: (more) => ingest({ force: false, ...more }),
  };
}

test("an unchanged source is skipped, line endings aside, unless forced", async () => {
  const { repo, app, requests, ingest } = start();
  const first = await ingest();
  repo.write({ "note.md": repo.read("note.md").replaceAll("\n", "\r\n") });
  expect(await ingest()).toMatchObject({
    status: "done",
    changes: [],
    warnings: [{ code: "source-skipped" }],
  });
  expect((await app.runs.diff({ cwd: repo.dir })).id).toBe(first.id);
  await ingest({ inputs: ["note.md", "other.md"] });
  await ingest({ force: true });
  expect(requests.map(({ sources }) => sources.map(({ label }) => label))).toEqual([
    ["note.md"],
    ["other.md"],
    ["note.md"],
  ]);
});

test.each([
  ["a proposal waits", 1, { dryRun: true }, () => {}],
  ["the proposal was discarded", 2, { dryRun: true }, ({ app, repo }) => app.runs.discard({ cwd: repo.dir })],
  ["the run was undone", 2, {}, ({ app, repo }) => app.runs.undo({ cwd: repo.dir })],
  ["its pages were thrown away", 2, {}, ({ repo }) => repo.git("clean", "-fdq")],
])("when %s, the agent is called %i times in all", async (_, calls, options, between) => {
  const setting = start();
  await setting.ingest(options);
  await between(setting);
  await setting.ingest();
  expect(setting.requests).toHaveLength(calls);
});

test("a changed source comes as a revision, with its old text and its pages", async () => {
  const { repo, previous, requests, ingest } = start();
  const old = repo.read("note.md");
  await ingest();
  repo.write({ "note.md": old.replace("five", "three") });
  await ingest();
  expect(previous).toEqual([old]);
  expect(requests[0].prompt).not.toContain("Revised sources");
  expect(requests[1].prompt).toMatch(
    /Revised sources.*never blend the two.*"pages":\[".almanac\/pages\/a.md"\]/s,
  );
});
