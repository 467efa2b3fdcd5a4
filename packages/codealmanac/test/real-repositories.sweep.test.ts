import { chmodSync, renameSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bin, cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, PAGES, page, scriptedHarness } from "../../../test-support/wiki.js";

const NEW_PAGE = `${PAGES}/retries.md`;
const ADDED = `?? ${NEW_PAGE}\n`;
const status = (repo) => repo.git("status", "--porcelain", "-uall");

/** Ingests a note from stdin, with the verbatim harness unless `body` scripts one. */
async function ingest(cwd, { body, title = "Retries", args = [], env } = {}) {
  const harness = body ? scriptedHarness(body) : "verbatim";
  const input = `# ${title}\n\nReceivers restart slowly.\n`;
  return (await cli(cwd, ["ingest", "-", "--harness", harness, "--json", ...args], { input, env })).json;
}
const done = async (...args) => {
  const run = await ingest(...args);
  expect([run.status, run.error]).toEqual(["done", undefined]);
};

/** An agent that writes a page holding what it reads in `file`. */
const quoting = (file) => ({
  body: `write("${NEW_PAGE}", ${JSON.stringify(page("Retries"))} + fs.readFileSync(request.cwd + "/${file}"));`,
});

function clone(origin, ...options) {
  const copy = createFolder();
  copy.git("clone", "-q", ...options, `file://${origin.dir}`, ".");
  return copy;
}

function addSubmodule(repo, inner) {
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", inner.dir, "lib");
  repo.commit();
  return createFolder({}, repo.path("lib"));
}

function conflict(repo, path) {
  repo.git("checkout", "-b", "other");
  repo.commit({ [path]: page("Theirs") });
  repo.git("checkout", "main");
  repo.commit({ [path]: page("Ours") });
  expect(() => repo.git("merge", "other")).toThrow();
}

test("from a subfolder, in a path with spaces and accents", async () => {
  const repo = createProject({ "dé jà/été 1.md": "# Retries\n\nFive.\n" }, createFolder().path("mon dépôt"));
  const { json } = await cli(repo.path("dé jà"), ["ingest", "été 1.md", "--harness", "verbatim", "--json"]);
  expect([json.status, repo.git("status", "-z")]).toEqual(["done", `?? ${PAGES}/été-1.md\0`]);
});

test("a wiki in one package of a monorepo", async () => {
  const repo = createProject({ [`apps/my é/${PAGES}/a.md`]: page("A"), "apps/my é/src/a.ts": "inner" });
  await done(repo.path("apps/my é/src"), quoting("src/a.ts"));
  expect(repo.read(`apps/my é/${NEW_PAGE}`)).toContain("inner");
  expect(repo.has(NEW_PAGE)).toBe(false);
});

test("a linked work tree has its own pages and runs", async () => {
  const repo = createProject();
  const linked = createFolder();
  repo.git("worktree", "add", linked.dir);
  await done(linked.dir);
  expect([status(linked), status(repo)]).toEqual([ADDED, ""]);
  await done(repo.dir);
});

test("a submodule without a wiki belongs to the project above, whose agent can read it", async () => {
  const repo = createProject();
  const lib = addSubmodule(repo, createRepo({ "a.ts": "from the library" }));
  await done(lib.dir, quoting("lib/a.ts"));
  expect(repo.read(NEW_PAGE)).toContain("from the library");
  expect([status(repo), status(lib)]).toEqual([ADDED, ""]);
  await done(clone(repo).dir);
});

test("a submodule with a wiki keeps its own pages", async () => {
  const repo = createProject();
  const lib = addSubmodule(repo, createProject());
  await done(lib.dir);
  expect([status(lib), repo.has(NEW_PAGE)]).toEqual([ADDED, false]);
});

test("a shallow clone, which stays shallow", async () => {
  const origin = createProject();
  origin.commit({ a: "the latest" });
  const repo = clone(origin, "--depth=1");
  await done(repo.dir, quoting("a"));
  expect(repo.read(NEW_PAGE)).toContain("the latest");
  expect(repo.git("rev-list", "--count", "HEAD")).toBe("1\n");
});

test.each([
  ["the wiki", ["--sparse-index", "src"], "", ".almanac"],
  ["some pages", ["--no-cone", "/.almanac/README.md"], "", ".almanac"],
  ["a package's wiki", [".almanac", "app/src"], "app/src", "app/.almanac"],
  ["a wiki in almanac/", [".almanac", "py/src"], "py/src", "py/almanac"],
])("a sparse checkout without %s is refused, and the hint mends it", async (_, cone, cwd, wiki) => {
  const repo = createProject({
    [`app/${PAGES}/a.md`]: page("A"),
    "app/src/a": "",
    "py/almanac/README.md": page("Py"),
    "py/almanac/topics.yaml": "topics: []\n",
    "py/src/a": "",
  });
  repo.git("sparse-checkout", "set", ...cone);
  const { error } = await ingest(repo.path(cwd));
  expect(error.code).toBe("wiki-not-checked-out");
  await cli(repo.path(wiki, ".."), ["init", "--here"]);
  expect(status(repo)).toBe("");
  repo.git(...error.hint.split("run: git ")[1].split(" "));
  await done(repo.path(cwd));
  expect(status(repo)).toMatch(new RegExp(`^\\?\\? ${wiki}/.*retries.md\n$`));
});

test("in a sparse checkout, a page may cite a file that is left out", async () => {
  const repo = createProject();
  repo.git("sparse-checkout", "set", ".almanac");
  const cited = page(
    "Retries",
    "Five times. [@code]",
    "sources:\n  - id: code\n    type: file\n    path: src/retry.ts\n",
  );
  await done(repo.dir, { body: `write("${NEW_PAGE}", ${JSON.stringify(cited)});` });
});

test("an LFS pointer reaches the agent as it is, and nothing is fetched", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"ab".repeat(32)}\nsize 12345\n`;
  const repo = createProject({ ".gitattributes": "*.bin filter=lfs -text\n", "model.bin": pointer });
  repo.git("config", "filter.lfs.clean", "cat");
  repo.git("config", "filter.lfs.smudge", "false");
  repo.git("config", "filter.lfs.required", "true");
  await done(repo.dir, quoting("model.bin"));
  expect(repo.read(NEW_PAGE)).toContain(pointer);
  expect([repo.read("model.bin"), status(repo)]).toEqual([pointer, ADDED]);
});

test("with autocrlf, an edit changes only its own lines, and runs follow each other", async () => {
  const repo = clone(createProject(), "-c", "core.autocrlf=true");
  const path = `${PAGES}/billing.md`;
  expect(repo.read(path)).toContain("\r\n");
  await done(repo.dir, {
    body: `write("${path}", ${JSON.stringify(page("Billing", "Invoices go out weekly."))});`,
  });
  expect(repo.git("diff", "--numstat")).toBe(`1\t1\t${path}\n`);
  await done(repo.dir);
});

test("a merge in progress is left as it is", async () => {
  const repo = createProject();
  conflict(repo, "note.md");
  const merge = () => [repo.read(".git/MERGE_HEAD"), repo.git("ls-files", "-s"), repo.read("note.md")];
  const before = merge();
  await done(repo.dir);
  expect(merge()).toEqual(before);
});

test("a wiki in conflict is refused, even with --allow-dirty", async () => {
  const repo = createProject();
  conflict(repo, `${PAGES}/billing.md`);
  expect((await ingest(repo.dir, { args: ["--allow-dirty"] })).error).toMatchObject({
    code: "wiki-unmerged",
    paths: [`${PAGES}/billing.md`],
  });
});

test("an edit that assume-unchanged hides still makes the wiki dirty", async () => {
  const repo = createProject();
  repo.git("update-index", "--assume-unchanged", `${PAGES}/billing.md`);
  repo.write({ [`${PAGES}/billing.md`]: page("Mine") });
  expect((await ingest(repo.dir)).error.code).toBe("wiki-dirty");
});

test.each([".almanac", PAGES])("a link at %s is refused", async (path) => {
  const repo = createProject();
  renameSync(repo.path(path), repo.path("elsewhere"));
  symlinkSync(repo.path("elsewhere"), repo.path(path));
  repo.commit();
  expect([(await ingest(repo.dir)).error.code, status(repo)]).toEqual(["wiki-not-a-folder", ""]);
});

test("from a pre-commit hook, with GIT_DIR and a temporary GIT_INDEX_FILE", () => {
  const repo = createProject();
  const linked = createFolder();
  repo.git("worktree", "add", linked.dir);
  const command = `cd src && "${process.execPath}" "${bin}" ingest ../note.md --harness verbatim`;
  repo.write({ ".git/hooks/pre-commit": `#!/bin/sh\ntest -n "$GIT_DIR" && ${command}\n` });
  chmodSync(repo.path(".git/hooks/pre-commit"), 0o755);
  linked.write({ "src/retry.ts": "changed" });
  linked.git("commit", "-m", "Mine", "src/retry.ts");
  expect(linked.git("show", "--format=", "--name-only")).toBe("src/retry.ts\n");
  expect([status(linked), status(repo)]).toEqual([`?? ${PAGES}/note.md\n`, ""]);
});

test.each([
  ["a wiki", createProject],
  ["no wiki yet", createRepo],
])("two branches that each ingest a page merge cleanly, with %s", async (_, create) => {
  const repo = create();
  for (const title of ["retries", "queues"]) {
    repo.git("checkout", "-b", title, "main");
    await done(repo.dir, { title });
    repo.commit();
  }
  repo.git("merge", "--no-edit", "retries");
  expect([repo.has(NEW_PAGE), repo.has(`${PAGES}/queues.md`), status(repo)]).toEqual([true, true, ""]);
});
