import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createAppWith, createProject, failure, PAGES, page, writing } from "../../../test-support/wiki.js";

const CONFIG = ".almanac/config.json";
const SETUP =
  "# Setup\n\nInstall the zeppelin.\n\n## Limits\n\n`MAX_ATTEMPTS` is in [the code](../src/retry.ts).\n";

function including(include, files = {}) {
  const repo = createProject({ [CONFIG]: JSON.stringify({ include }), "docs/setup.md": SETUP, ...files });
  const warnings = [];
  const app = createAppWith({
    onWarning: ({ message }) => warnings.push(message),
  });
  const cwd = repo.dir;
  const ids = async () => (await app.wiki.list({ cwd })).map(({ id }) => id).filter((id) => id !== "billing");
  const show = (name) => app.wiki.show({ cwd, page: name });
  return { repo, app, cwd, warnings, ids, show };
}

describe("reading", () => {
  test("included pages are searched, shown, and linked to and from", async () => {
    const { app, cwd, show } = including(["docs"], {
      [`${PAGES}/by-path.md`]: page("By path", "See [it](../../docs/setup.md#limits)."),
      [`${PAGES}/by-id.md`]: page("By id", "See [[docs/setup]]."),
      "docs/money.mdx": "# Money\n\nSee [billing](../.almanac/pages/billing.md) and [setup](setup.md).\n",
    });
    expect(await app.wiki.search({ cwd, query: "zeppelin" })).toMatchObject([
      { id: "docs/setup", path: "docs/setup.md" },
    ]);
    expect((await show("docs/setup.md")).backlinks).toEqual(["by-id", "by-path", "docs/money"]);
    expect((await show("billing")).backlinks).toEqual(["docs/money"]);
    const { findings } = await app.wiki.health({ cwd });
    expect(findings.filter(({ path, severity }) => severity === "error" || path.startsWith("docs/"))).toEqual(
      [],
    );
  });

  test("an edit, a new page and a changed setting are seen at once", async () => {
    const { repo, ids, show } = including([], {
      [`${PAGES}/links.md`]: page("Links", "See [it](../../docs/setup.md)."),
    });
    expect(await show("links")).toMatchObject({ links: [], files: ["docs/setup.md"] });
    repo.write({ [CONFIG]: '{ "include": ["docs"] }' });
    expect(await show("links")).toMatchObject({ links: ["docs/setup"], files: [] });
    repo.write({ "docs/setup.md": "# Renamed\n", "docs/deep/new.md": "# New\n" });
    expect((await show("docs/setup")).title).toBe("Renamed");
    expect(await ids()).toEqual(["docs/deep/new", "docs/setup", "links"]);
    repo.write({ [CONFIG]: "{}" });
    expect(await ids()).toEqual(["links"]);
  });

  test("an included page goes stale with the code", async () => {
    const { repo, app, cwd } = including(["docs"]);
    expect(await app.wiki.stale({ cwd })).toEqual([]);
    repo.git("rm", "-q", "src/retry.ts");
    repo.commit();
    expect(await app.wiki.stale({ cwd })).toMatchObject([{ id: "docs/setup", level: "broken" }]);
  });

  const TREE = {
    ".gitignore": "build/\n*.local.md\n",
    "build/copy.md": "",
    "docs/mine.local.md": "",
    "docs/drafts/idea.md": "",
    "docs/node_modules/x/README.md": "",
    "packages/a/README.md": "",
    "packages/a/docs/more.md": "",
    "app/[id]/about.md": "",
    ".github/CONTRIBUTING.md": "",
  };
  test.each([
    [
      ["./docs/", "docs"],
      ["docs/drafts/idea", "docs/mine.local", "docs/setup"],
    ],
    [["docs\\drafts"], ["docs/drafts/idea"]],
    [["docs/*.md"], ["docs/setup"]],
    [["docs/**", "!docs/drafts"], ["docs/setup"]],
    [
      ["note.md", ".github/CONTRIBUTING.md"],
      [".github/CONTRIBUTING", "note"],
    ],
    [["packages/*/README.md"], ["packages/a/README"]],
    [["packages/*/docs"], ["packages/a/docs/more"]],
    [["app/[id]"], ["app/[id]/about"]],
    [
      ["**/*.md", "!packages", "!app"],
      ["docs/drafts/idea", "docs/setup", "note"],
    ],
    [
      [".", "!**/{a,drafts}", "!app"],
      ["docs/setup", "note"],
    ],
  ])("%j gives %j", async (include, expected) => {
    const { ids, warnings } = including(include, TREE);
    expect(await ids()).toEqual(expected);
    expect(warnings).toEqual([]);
  });

  test("nothing outside the repository is read, and each refusal is told once", async () => {
    const outside = createFolder({ "private.md": "# Private\n" });
    const entries = [outside.dir, "../*", "docs/../../x", "~/notes", "C:\\notes", ".git", "out", "out/*.md"];
    const { repo, ids, warnings } = including([
      ...entries,
      "out/private.md",
      "absent",
      "src/retry.ts",
      "docs",
    ]);
    symlinkSync(outside.dir, repo.path("out"));
    symlinkSync(outside.dir, repo.path("docs/folder"));
    symlinkSync(outside.path("private.md"), repo.path("docs/file.md"));
    symlinkSync("../.git/config", repo.path("docs/git.md"));
    expect([await ids(), await ids()]).toEqual([["docs/setup"], ["docs/setup"]]);
    expect(warnings.map((message) => message.split("is not read: ")[1])).toEqual(
      [
        ...["absolute", '".."', '".."', "absolute", "absolute", "Git's own"],
        ...["leaves", "leaves", "leaves", "there is no absent", "not a .md"],
      ].map((words) => expect.stringContaining(words)),
    );
  });

  test.each([
    ['{ "include": "docs" }', "expected a list of folders"],
    ['{ "language": 5 }', "the name or the code of a language"],
    ['{ "also": ["/"] }', "only your own config"],
    ["{ broken", "cannot be read as JSON"],
  ])("with the config %s the wiki is read, with a warning", async (text, words) => {
    const { ids, warnings } = including([], { [CONFIG]: text });
    expect(await ids()).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining(words)]);
  });

  test("a config with a BOM and CRLF is read", async () => {
    const { ids } = including([], { [CONFIG]: '\uFEFF{\r\n"include": ["docs"]\r\n}\r\n' });
    expect(await ids()).toEqual(["docs/setup"]);
  });

  test("the wiki's page keeps an id that both have, and a link to the other does not lead to it", async () => {
    const { app, cwd, show } = including(["docs"], {
      [`${PAGES}/docs/setup.md`]: page("Ours"),
      "docs/other.md": "# Other\n\nSee [the limits](setup.md#limits).\n",
    });
    expect((await show("docs/setup")).title).toBe("Ours");
    expect((await show("docs/setup.md")).title).toBe("Setup");
    expect((await show("docs/other")).links).toEqual([]);
    const errors = (await app.wiki.health({ cwd })).findings.filter(({ severity }) => severity === "error");
    expect(errors).toMatchObject([
      { code: "duplicate-id", path: `${PAGES}/docs/setup.md` },
      { code: "duplicate-id", path: "docs/setup.md" },
    ]);
  });

  test("a short name means the page on the link's own side", async () => {
    const { show } = including(["docs"], {
      [`${PAGES}/ops/setup.md`]: page("Our setup"),
      [`${PAGES}/links.md`]: page("Links", "See [[setup]]."),
      "docs/billing.md": "# Their billing\n",
      "docs/deep/links.md": "# Links\n\nSee [[setup]] and [[billing]].\n",
    });
    expect((await show("links")).links).toEqual(["ops/setup"]);
    expect((await show("docs/deep/links")).links).toEqual(["docs/setup", "docs/billing"]);
  });
});

describe("writing", () => {
  test("a run is told of included pages, and its links to them are checked", async () => {
    const { repo } = including(["docs"]);
    const linking = (link) => writing(repo, { [`${PAGES}/new.md`]: page("New", `See ${link}.`) });
    for (const link of ["[[docs/absent]]", "[[docs/setup#absent]]"])
      expect(await failure(linking(link).ingest())).toMatchObject({ code: "invalid-pages" });
    const agent = linking("[[docs/setup#limits]], [[setup]] and [it](../../docs/setup.md)");
    expect(await agent.ingest()).toMatchObject({ status: "done" });
    expect(agent.harness.requests[0].prompt).toMatch(/\["docs"\].*link to it and do not retell it/s);
  });

  test("a run cannot change an included page", async () => {
    const { repo } = including(["docs"]);
    const error = await failure(writing(repo, { "docs/setup.md": "# Mine\n" }).ingest());
    expect(error.paths).toEqual(["docs/setup.md"]);
    expect(repo.read("docs/setup.md")).toBe(SETUP);
  });

  test("ingest says that a file is already included, and passes it over among others", async () => {
    const { repo } = including(["docs/setup.md"], { "docs/other.md": "# Other\n\nText.\n" });
    const { ingest, harness } = writing(repo, {});
    expect((await failure(ingest({ inputs: ["docs/setup.md"] }))).message).toContain("already included");
    const { warnings } = await ingest({ inputs: ["docs"] });
    expect(harness.requests[0].sources).toMatchObject([{ label: "docs/other.md" }]);
    expect(JSON.stringify(warnings)).toContain("docs/setup.md is already included");
  });
});
