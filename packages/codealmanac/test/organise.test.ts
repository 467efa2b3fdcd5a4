import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";

test("the commands organise a wiki", async () => {
  const repo = createProject({ [`${PAGES}/old.md`]: page("Old") });
  for (const line of [
    "tag billing money tax",
    "untag billing tax",
    "topics create Invoices --parent money",
    "archive old --superseded-by billing",
  ])
    expect(await cli(repo.dir, line.split(" "))).toMatchObject({ code: 0, stderr: "" });
  expect((await cli(repo.dir, ["topics"])).stdout).toBe("money  1 page\n  invoices  Invoices  0 pages\n");
  expect((await cli(repo.dir, ["mv", "billing", "bills", "--json"])).json.changes).toEqual([
    { path: `${PAGES}/bills.md`, kind: "added" },
    { path: `${PAGES}/billing.md`, kind: "deleted" },
    { path: `${PAGES}/old.md`, kind: "modified" },
  ]);
});

test("topics are listed outside Git", async () => {
  const folder = createFolder({ [`${PAGES}/a.md`]: page("A", "Text", "topics: [net]\n") });
  expect((await cli(folder.dir, ["topics", "--json"])).json).toEqual([
    { slug: "net", title: "net", description: "", parents: [], pages: 1 },
  ]);
});
