import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";

const record = (title: string, status: string, decision: string) =>
  `# ${title}\n\nDate: 2020-01-01\n\n## Status\n\n${status}\n\n## Context\n\nWe must choose.\n\n## Decision\n\n${decision}\n`;

const RECORDS = {
  "0001-mysql": record(
    "1. Use MySQL",
    "Superceded by [2. Second store](0002-second.md)",
    "MySQL holds orders, since MySQL is known. `openPool` in [db](../../src/db.ts) connects.",
  ),
  "0002-second": record(
    "2. Second store",
    "Accepted",
    "Postgres replaces MySQL. `openPool` in [db](../../src/db.ts) connects.",
  ),
  "0003-third": record("3. Third store", "Accepted\n\nSupersedes ADR-2", "One SQLite file is enough."),
  "0004-kafka": record("4. Kafka", "Rejected", "Kafka carries events."),
  "0005-hen": record("5. Hen", "Superseded by ADR-6", "Poultry."),
  "0006-egg": record("6. Egg", "Superseded by 0005-hen", "Poultry."),
  "0007-lost": record("7. Lost", "Superseded by ADR-0123", "Nothing."),
  "0008-left": record("8. Left", "Accepted\n\nSupersedes ADR-9", "Left."),
  "0009-right": record("9. Right", "Accepted\n\nSupersedes ADR-8", "Right."),
  "0010-idea": record("10. Idea", "Proposed\n\nSupersedes ADR-3", "Perhaps."),
  guide: "# Guide\n\nSee [the first record](0001-mysql.md). `openPool` in [db](../../src/db.ts) connects.\n",
};

describe.each([
  { name: "a wiki of ours", dir: ".almanac/pages", flags: [], prefix: "", more: {} },
  { name: "--wiki", dir: "docs/adr", flags: ["--wiki", "docs/adr"], prefix: "", more: {} },
  {
    name: "an included folder",
    dir: "docs/adr",
    flags: [],
    prefix: "docs/adr/",
    more: { ".almanac/pages/README.md": "# Wiki\n", ".almanac/config.json": '{ "include": ["docs/adr"] }' },
  },
])("decision records in $name", ({ dir, flags, prefix, more }) => {
  const setUp = () =>
    createRepo({
      "src/db.ts": "export function openPool() {}\n",
      ...more,
      ...Object.fromEntries(Object.entries(RECORDS).map(([id, text]) => [`${dir}/${id}.md`, text])),
    });
  const repo = setUp();
  async function text(args: string[], { dir: cwd } = repo) {
    const { stdout, stderr } = await cli(cwd, [...flags, ...args]);
    return (args.includes("--json") ? stdout : stdout + stderr).replaceAll(prefix || "\0", "");
  }
  const json = async (args: string[], where = repo) => JSON.parse(await text(["--json", ...args], where));
  const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);

  test("list says what became of each, through chains and cycles", async () => {
    const retired = (await json(["list"])).flatMap(({ id, retired }) => (retired ? [[id, retired]] : []));
    expect(Object.fromEntries(retired)).toEqual({
      "0001-mysql": { status: "superseded", by: ["0002-second"], current: ["0003-third"] },
      "0002-second": { status: "superseded", by: ["0003-third"], current: ["0003-third"] },
      "0004-kafka": { status: "rejected", by: [], current: [] },
      "0005-hen": { status: "superseded", by: ["0006-egg"], current: [] },
      "0006-egg": { status: "superseded", by: ["0005-hen"], current: [] },
      "0007-lost": { status: "superseded", by: [], current: [], notFound: ["ADR-0123"] },
    });
    expect(await text(["list"])).toContain("1. Use MySQL  (superseded by 0002-second, now 0003-third)");
  });

  test("search puts a record below its successors, at every limit", async () => {
    const order = ["0003-third", "0002-second", "0001-mysql"];
    for (const limit of [1, 2, 3])
      expect(ids(await json(["search", "mysql", "--limit", `${limit}`]))).toEqual(order.slice(0, limit));
    expect(ids(await json(["search", "mysql", "-sqlite"]))).not.toContain("0003-third");
    expect(await json(["search", "poultry"])).toHaveLength(2);
    expect(await text(["search", "kafka"])).toContain("(rejected)");
  });

  test("show marks the page and the links to it, and leads with more than a date", async () => {
    expect(await text(["show", "0002-second#decision"])).toContain(
      "[This page no longer holds: `superseded by 0003-third`]",
    );
    expect(await json(["show", "0002-second"])).toMatchObject({
      supersededBy: "0003-third",
      lead: "We must choose.",
    });
    expect(await text(["show", "guide"])).toContain("links: 0001-mysql (superseded)");
    expect(await text(["show", "0002-second", "--backlinks"])).toContain("0001-mysql is superseded by");
    expect(ids((await json(["show", "guide", "--links"])).retiredLinks)).toEqual(["0001-mysql"]);
  });

  test("context serves the decision that holds", async () => {
    const { sections } = await json(["context", "mysql"]);
    expect(sections[0]).toMatchObject({ id: "0003-third", text: "One SQLite file is enough." });
    expect(new Set(ids(sections))).toEqual(new Set(["0003-third"]));
    expect(await json(["context", "kafka"])).toEqual({
      sections: [],
      note: "Only pages that no longer hold match, such as 0004-kafka (rejected).",
    });
  });

  test("stale and review pass over a record for just as long as it is retired", async () => {
    const own = setUp();
    rmSync(own.path("src/db.ts"));
    expect(ids((await json(["review", "--base", "HEAD"], own)).stale)).toEqual(["guide"]);
    expect(ids(await json(["stale"], own))).toEqual(["guide"]);
    own.write({ [`${dir}/0003-third.md`]: record("3. Third store", "Accepted", "Undecided.") });
    expect(ids(await json(["stale"], own))).toEqual(["0002-second", "guide"]);
  });
});
