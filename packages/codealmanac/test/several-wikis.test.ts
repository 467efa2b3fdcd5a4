import { readdirSync, realpathSync, rmSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, createTestApp, failure, PAGES, page } from "../../../test-support/wiki.js";

const citing = (path) => `sources:\n  - {id: code, type: file, path: ${path}}\n`;
const packageFiles = (dir, text) => ({
  [`${dir}/src/queue.ts`]: "export const QUEUE_DEPTH = 8;\n",
  [`${dir}/${PAGES}/queue.md`]: page(
    "Queue",
    `${text} \`QUEUE_DEPTH\` is 8 [@code].`,
    citing("src/queue.ts"),
  ),
});
const monorepo = (files = {}) =>
  createProject({
    ...packageFiles("packages/api", "Requests wait here."),
    ...packageFiles("packages/web", "Clicks wait here."),
    [`${PAGES}/limits.md`]: page(
      "Limits",
      "Never raise the depth alone [@code].",
      citing("packages/api/src/queue.ts"),
    ),
    ...files,
  });
const ledger = (files = {}) =>
  createRepo({ [`${PAGES}/ledger.md`]: page("Ledger", "Invoices are posted to the ledger."), ...files });
const json = async (dir, args, options) => (await cli(dir, [...args, "--json"], options)).json;
const refs = (entries) => entries.map(({ ref }) => ref);
const real = (path) => realpathSync.native(path);

describe("--all", () => {
  test("covers tracked and untracked wikis of each layout, from any folder, and no ignored one", async () => {
    const repo = monorepo({
      ".gitignore": "build/\n",
      ".almanac/config.json": '{ "ignore": ["fixtures"] }',
      ...packageFiles("node_modules/tracked", ""),
      ...packageFiles("test/fixtures/shop", ""),
      "src/almanac/notes.md": "# Not a wiki\n",
      "old/openwiki/quickstart.md": "# Start\n",
    });
    repo.write({
      ...packageFiles("build/api", ""),
      "né w/almanac/README.md": "# New\n",
      "né w/almanac/topics.yaml": "topics: []\n",
    });
    const wikis = await createTestApp().wiki.wikis({ cwd: repo.path("packages/web/src") });
    expect(wikis.map(({ name }) => name)).toEqual(["packages/web", ".", "né w", "old", "packages/api"]);
    expect(await json(repo.dir, ["list", "--all"])).toContainEqual(
      expect.objectContaining({
        id: "queue",
        path: `${PAGES}/queue.md`,
        wiki: real(repo.path("packages/api")),
        ref: "packages/api:queue",
      }),
    );
  });

  test("a check fails when any wiki does, and without the flag says which it left out", async () => {
    const repo = monorepo();
    rmSync(repo.path("packages/web/src/queue.ts"));
    repo.commit();
    for (const command of [["stale", "--check"], ["health"]]) {
      expect(await cli(repo.dir, command)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("left out 2 wikis: packages/api, packages/web. Add --all"),
      });
      expect(await cli(repo.dir, [...command, "--all"])).toMatchObject({ code: 1, stderr: "" });
    }
    expect((await cli(repo.dir, ["health", "--all"])).stdout).toMatch(
      /^packages.web..almanac.pages.queue.md:\d+: error/m,
    );
    expect(refs(await json(repo.dir, ["stale", "--all"]))).toEqual(["packages/web:queue"]);
    expect(await json(repo.dir, ["stale", "--all", "packages/api:queue"])).toEqual([]);
    expect((await cli(repo.dir, ["stale", "--all", "nothing"])).stderr).toContain('no page "nothing"');
  });

  test("stale names the wikis only when a page lies in another one", async () => {
    const repo = monorepo();
    rmSync(repo.path("packages/api/src/queue.ts"));
    repo.commit();
    const several = (await cli(repo.dir, ["stale", "--all"])).stdout;
    expect(several).toMatch(/^broken +\.:limits$/m);
    expect(several).toContain("run them in its folder");
    rmSync(repo.path("packages/api"), { recursive: true });
    repo.commit();
    const one = (await cli(repo.dir, ["stale", "--all"])).stdout;
    expect(one).toMatch(/^broken +limits$/m);
    expect(one).toBe((await cli(repo.dir, ["stale"])).stdout);
  });

  test("one wiki and no flag give no mark and no notice", async () => {
    const repo = createProject();
    expect((await cli(repo.dir, ["health"])).stderr).toBe("");
    for (const command of [["search", "invoices"], ["list"], ["show", "billing"], ["context", "invoices"]])
      expect((await cli(repo.dir, [...command, "--json"])).stdout).not.toMatch(/"(wiki|ref)"/);
    expect(refs(await json(repo.dir, ["search", "invoices", "--all"]))).toEqual([".:billing"]);
  });

  test("works where only the packages have wikis", async () => {
    const repo = createRepo({ ...packageFiles("a", "One."), ...packageFiles("b", "Two.") });
    expect(refs(await json(repo.dir, ["list", "--all"]))).toEqual(["a:queue", "b:queue"]);
    expect(refs((await json(repo.dir, ["context", "--file", "b/src/queue.ts"])).sections)).toEqual([
      "b:queue",
    ]);
    expect((await cli(repo.dir, ["health"])).stderr).toMatch(/left out 2 wikis[\s\S]*there is no wiki/);
    expect((await cli(createRepo().dir, ["list", "--all"])).stderr).toContain("there is no wiki");
  });
});

describe("search", () => {
  test("a page scores alike in a small and a large wiki, and the limit is shared", async () => {
    const many = Array.from({ length: 60 }, (_, at) => [`${PAGES}/p${at}.md`, page(`Page ${at}`)]);
    const same = page("Tides", "The moon pulls the sea.");
    const repo = createProject({
      ...Object.fromEntries(many),
      [`${PAGES}/tides.md`]: same,
      [`small/${PAGES}/tides.md`]: same,
    });
    const [first, second] = await json(repo.dir, ["search", "moon", "--all"]);
    expect(second).toMatchObject({ ref: "small:tides", score: first.score });
    expect(await json(repo.dir, ["search", "moon", "--all", "--limit", "1"])).toHaveLength(1);
  });

  test("a word that one wiki holds is no typo in another", async () => {
    const repo = monorepo({ [`${PAGES}/clocks.md`]: page("Clocks", "Clocks drift.") });
    const { stdout, stderr } = await cli(repo.dir, ["search", "clicks", "--all"]);
    expect([stdout.match(/^\S+/gm), stderr]).toEqual([["packages/web:queue"], ""]);
  });

  test("a path means one file, and a topic need be in only one wiki", async () => {
    const repo = monorepo({ [`packages/web/${PAGES}/css.md`]: page("CSS", "Text.", "topics: [looks]\n") });
    const search = (...args) => cli(repo.path("packages/api"), ["search", "--all", "--json", ...args]);
    expect(refs((await search("--mentions", "src/queue.ts")).json)).toEqual([
      "packages/api:queue",
      ".:limits",
    ]);
    expect(refs((await search("--topic", "looks")).json)).toEqual(["packages/web:css"]);
    expect((await search("--topic", "none")).json.error.code).toBe("topic-not-found");
  });
});

describe("show", () => {
  test("opens what search printed, with no flag and from any folder", async () => {
    const [repo, other] = [monorepo(), ledger()];
    const { stdout } = await cli(repo.dir, ["search", "invoices", "wait", "--all", "--also", other.dir]);
    const printed = stdout.match(/^\S+/gm);
    expect(printed).toHaveLength(4);
    for (const ref of printed) {
      const shown = await json(repo.path("packages/web/src"), ["show", ref]);
      expect(shown.ref ?? `packages/web:${shown.id}`).toBe(ref);
    }
  });

  test("says so when an id is in two wikis", async () => {
    const repo = monorepo();
    expect(await cli(repo.dir, ["show", "queue"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("packages/api:queue, packages/web:queue"),
    });
    expect(await cli(repo.path("packages/web"), ["show", "queue#queue", "--all"])).toMatchObject({
      stdout: expect.stringContaining("Clicks"),
      stderr: expect.stringContaining("could also mean packages/api:queue"),
    });
  });

  test("the app opens no wiki outside the work tree that was not added", async () => {
    const [repo, other] = [createProject(), ledger()];
    const request = { cwd: repo.dir, page: `${other.dir}:ledger` };
    const { wiki } = createTestApp();
    expect((await failure(wiki.show(request))).code).toBe("page-not-found");
    expect((await wiki.show({ ...request, also: [other.dir] })).title).toBe("Ledger");
  });
});

describe("a file's own wiki and the one at the top", () => {
  test("context uses both, from every folder, within one budget", async () => {
    const repo = monorepo();
    const args = ["context", "--file", repo.path("packages/api/src/queue.ts")];
    for (const folder of [".", "packages/api", "packages/web/src"])
      expect(refs((await json(repo.path(folder), args)).sections).sort()).toEqual([
        ".:limits",
        "packages/api:queue",
      ]);
    const { stdout } = await cli(repo.dir, [...args, "--budget", "30"]);
    expect(stdout.match(/^## \S+:/gm)).toHaveLength(1);
    expect(stdout.length).toBeLessThanOrEqual(120);
  });

  test("context marks only the page that is in doubt, of two at one path", async () => {
    const repo = monorepo();
    repo.write({ "packages/web/src/queue.ts": "export const QUEUE_DEPTH = 9;\n" });
    const { sections } = await json(repo.dir, ["context", "wait", "--all"]);
    expect(Object.fromEntries(sections.map(({ ref, stale }) => [ref, stale]))).toEqual({
      "packages/api:queue": false,
      "packages/web:queue": true,
    });
    expect(refs((await json(repo.dir, ["context"])).sections)).toEqual(["packages/web:queue"]);
  });

  test("review uses both, and a file that either covers is covered", async () => {
    const repo = monorepo();
    const long = Array.from({ length: 60 }, (_, at) => `export const value${at} = ${at};\n`).join("");
    repo.write({
      "packages/web/src/queue.ts": `export const QUEUE_DEPTH = 9;\n${long}`,
      "packages/web/src/new.ts": long,
    });
    for (const folder of [".", "packages/api"]) {
      const { stale, uncoveredPlaces } = await json(repo.path(folder), ["review", "--base", "HEAD"]);
      expect(refs(stale)).toEqual(["packages/web:queue"]);
      expect(uncoveredPlaces.map(({ repositoryPath }) => repositoryPath)).toEqual([
        "packages/web/src/new.ts",
      ]);
    }
    expect((await cli(repo.dir, ["review", "--base", "HEAD"])).stdout).toContain(
      `packages/web/src/queue.ts:1, see packages/web/${PAGES}/queue.md:`,
    );
  });
});

describe("other repositories", () => {
  const withAlso = (...also) => ({
    env: { XDG_CONFIG_HOME: createFolder({ "codealmanac/config.json": JSON.stringify({ also }) }).dir },
  });

  test("a missing one is a warning, and one named twice counts once", async () => {
    const [repo, other, empty] = [createProject(), ledger({ "src/a.ts": "" }), createFolder()];
    symlinkSync(other.dir, empty.path("link"), "junction");
    const folders = [other.dir, other.path("src"), empty.path("link"), ".", empty.dir, empty.path("gone")];
    const result = await cli(repo.dir, ["list", "--json", ...folders.flatMap((dir) => ["--also", dir])]);
    expect(result.json.map(({ wiki }) => wiki)).toEqual([real(repo.dir), real(other.dir)]);
    expect(result).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/it has no wiki\n.*gone was left out/),
    });
  });

  test("the user's config serves reads, but no check, export or run", async () => {
    const repo = createProject();
    const other = ledger({ [`${PAGES}/bad.md`]: page("Bad", "See [this](gone.md).", citing("gone.ts")) });
    const options = withAlso(other.dir);
    const ids = async (args, given = options) =>
      (await json(repo.dir, args, given)).map(({ id }) => id).sort();
    expect(await ids(["search", "invoices"])).toEqual(["billing", "ledger"]);
    expect((await json(repo.dir, ["show", "ledger"], options)).wiki).toBe(real(other.dir));
    expect((await cli(repo.dir, ["context", "ledger"], options)).stdout).toMatch(/^## \S+:ledger/);
    expect(await ids(["search", "invoices", "--no-also"])).toEqual(["billing"]);
    expect(await ids(["search", "invoices"], { env: { ...options.env, CODEALMANAC_RUN: "1" } })).toEqual([
      "billing",
    ]);

    expect((await cli(repo.dir, ["health", "--all"], options)).code).toBe(0);
    expect((await cli(repo.dir, ["stale", "--all", "--check"], options)).code).toBe(0);
    expect((await cli(repo.dir, ["health", "--also", other.dir])).code).toBe(1);
    const site = createFolder();
    expect((await cli(repo.dir, ["export", site.path("out")], options)).code).toBe(0);
    const exported = readdirSync(site.dir, { recursive: true })
      .filter((path) => statSync(site.path(path)).isFile())
      .map(site.read)
      .join();
    expect([exported.includes("go out monthly"), exported.includes("posted to")]).toEqual([true, false]);
  });

  test("a file here is not the other repository's file of the same path", async () => {
    const other = ledger(packageFiles(".", "Theirs."));
    const repo = createProject(packageFiles(".", "Ours."));
    const { stdout } = await cli(repo.dir, ["context", "--file", "src/queue.ts", "--also", other.dir]);
    expect([stdout.includes("Ours."), stdout.includes("Theirs.")]).toEqual([true, false]);
  });

  test("the config adds nothing that is this wiki in another work tree, and a project's config adds nothing", async () => {
    const repo = createProject({ ".almanac/config.json": JSON.stringify({ also: [ledger().dir] }) });
    const linked = createFolder().path("linked");
    repo.git("worktree", "add", "-q", "--detach", linked);
    expect(refs(await json(linked, ["list"], withAlso(repo.dir)))).toEqual([undefined]);
  });
});

test("a check fails with an added wiki that it cannot check, and only warns of a missing one", async () => {
  const repo = monorepo();
  const withoutGit = createFolder({ [`${PAGES}/a.md`]: page("A") });
  const unchecked = await cli(repo.dir, ["stale", "--check", "--also", withoutGit.dir]);
  expect(unchecked.code).not.toBe(0);
  expect(unchecked.stderr).not.toContain("No stale page");
  const missing = await cli(repo.dir, ["stale", "--check", "--also", withoutGit.path("gone")]);
  expect(missing).toMatchObject({ code: 0, stderr: expect.stringContaining("was left out") });
});

test("a successor and a link are named with their wiki", async () => {
  const repo = monorepo({
    [`packages/api/${PAGES}/old.md`]: page("Old", "Zebras graze.", "superseded_by: queue\n"),
    [`packages/api/${PAGES}/map.md`]: page("Map", "See [[old]]."),
    [`packages/api/${PAGES}/idea.md`]: page("Idea", "Giraffes.", "status: rejected\n"),
  });
  const text = async (...args) => (await cli(repo.dir, args)).stdout;
  for (const args of [
    ["search", "zebras", "--all"],
    ["list", "--all"],
    ["show", "packages/api:old"],
  ])
    expect(await text(...args)).toContain("superseded by packages/api:queue");
  expect(await text("show", "packages/api:old")).toContain("backlinks: packages/api:map");
  expect(await text("show", "packages/api:map", "--links")).toBe("packages/api:old\n");
  expect((await json(repo.dir, ["context", "giraffes", "--all"])).note).toContain(
    "packages/api:idea (rejected)",
  );
  expect((await json(repo.dir, ["show", "packages/api:old"])).retired.by).toEqual(["queue"]);
});

test("context leaves out a wiki that the config ignores", async () => {
  const repo = monorepo(packageFiles("fixtures/shop", "Toys wait here."));
  const served = async () =>
    refs((await json(repo.dir, ["context", "--file", "fixtures/shop/src/queue.ts"])).sections);
  expect(await served()).toEqual(["fixtures/shop:queue"]);
  repo.write({ ".almanac/config.json": '{ "ignore": ["fixtures"] }' });
  expect(await served()).toEqual([]);
});
