import { createApp } from "codealmanac";
import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, writing } from "../../../test-support/wiki.js";

const methodsOf = (group, path = []) =>
  Object.entries(group).flatMap(([name, member]) =>
    typeof member === "function" ? [[[...path, name].join("."), member]] : methodsOf(member, [...path, name]),
  );

test("every method that needs cwd says so, whatever it is given instead", async () => {
  const methods = methodsOf(createApp()).filter(
    ([name]) => !["harnesses.check", "config.schema"].includes(name),
  );
  expect(methods.length).toBeGreaterThan(40);
  for (const [name, method] of methods) {
    for (const request of [undefined, null, {}, { cwd: 1 }, "."]) {
      const { code, message } = await failure(method(request));
      expect([name, code, message]).toEqual([name, "usage", expect.stringContaining("`cwd`")]);
    }
  }
});

test("a missing page or list is a usage error", async () => {
  const cwd = createProject().dir;
  const { wiki } = createApp();
  expect(await failure(wiki.show({ cwd }))).toMatchObject({
    code: "usage",
    message: expect.stringContaining("`page`"),
  });
  expect(await failure(wiki.tag({ cwd, page: "billing", topics: "money" }))).toMatchObject({ code: "usage" });
});

test.each(["dryrun", "DryRun", "dry_run", "dry-run"])("%s starts no run", async (key) => {
  const repo = createProject();
  const { app, harness, ingest } = writing(repo, { [`${PAGES}/a.md`]: page("A") });
  expect(await failure(ingest({ [key]: true }))).toMatchObject({
    code: "usage",
    hint: "Write it as `dryRun`.",
  });
  expect(harness.requests).toEqual([]);
  expect(await app.runs.list({ cwd: repo.dir })).toEqual([]);
});

test("any other unknown option is a warning", async () => {
  const cwd = createProject().dir;
  const warnings = [];
  const app = createApp({ onWarning: (warning) => warnings.push(warning) });
  expect(await app.wiki.search({ cwd, query: "invoices", limt: 1, unset: undefined })).toHaveLength(1);
  expect(warnings).toEqual([{ code: "unknown-option", message: expect.stringMatching(/`limt`.*`limit`/) }]);
  const run = await createApp().workflows.ingest.run({
    cwd,
    inputs: ["note.md"],
    harness: "verbatim",
    colour: "red",
  });
  expect(run).toMatchObject({ status: "done", warnings: [{ code: "unknown-option" }] });
});
