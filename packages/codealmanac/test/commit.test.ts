import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { bin, cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, PAGES, page, scriptedHarness } from "../../../test-support/wiki.js";

const RETRIES = `${PAGES}/retries.md`;
const BILLING = `${PAGES}/billing.md`;
const status = (repo) => repo.git("status", "--porcelain", "-uall");
const committed = (repo) => repo.git("show", "--format=", "--name-only", "-z").split("\0").slice(0, -1);

const ingest = (cwd, title, ...args) =>
  cli(cwd, ["ingest", "-", "--harness", "verbatim", "--json", ...args], { input: `# ${title}\n\nA fact.\n` });
const scripted = (repo, body, ...args) =>
  cli(repo.dir, ["ingest", "note.md", "--harness", scriptedHarness(body), "--commit", "--json", ...args]);

function hook(repo, name, script) {
  repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(repo.path(".git/hooks", name), 0o755);
}

test("commits our pages, earlier ones too, with hooks, and leaves the user's work as it was", async () => {
  const repo = createProject();
  await ingest(repo.dir, "Queues");
  repo.write({ "src/retry.ts": "staged", "src/intent.ts": "new" });
  repo.git("add", "src/retry.ts");
  repo.git("add", "-N", "src/intent.ts");
  repo.write({ "src/retry.ts": "unstaged", "src/loose.ts": "untracked" });
  hook(repo, "commit-msg", 'echo "Hooked: yes" >> "$1"');
  const before = repo.git("status", "--porcelain=v2", "src");
  expect(await ingest(repo.dir, "Retries", "--commit")).toMatchObject({ code: 0, json: { status: "done" } });
  expect(committed(repo)).toEqual([`${PAGES}/queues.md`, RETRIES]);
  expect(repo.git("log", "-1")).toContain("Hooked: yes");
  expect(repo.git("status", "--porcelain=v2")).toBe(before);
});

test("commits no file that holds the user's edits", async () => {
  const repo = createProject();
  await ingest(repo.dir, "Queues");
  const queues = `${PAGES}/queues.md`;
  repo.write({
    [queues]: `${repo.read(queues)}\nMine.\n`,
    [BILLING]: page("Billing", "Mine."),
    [`${PAGES}/own.md`]: page("Own"),
  });
  const body = `write("${RETRIES}", ${JSON.stringify(page("Retries"))});
    fs.appendFileSync(request.cwd + "/${BILLING}", "\\nThe agent's.\\n");`;
  expect((await scripted(repo, body, "--allow-dirty")).json.status).toBe("done");
  expect(committed(repo)).toEqual([RETRIES]);
  expect(repo.read(BILLING)).toMatch(/Mine[\s\S]*The agent's/);
  await ingest(repo.dir, "Later", "--commit", "--allow-dirty");
  expect(committed(repo)).toEqual([`${PAGES}/later.md`]);
});

test("a page merged with an edit made during the run stays uncommitted", async () => {
  const text = page("Billing", "One.\n\nTwo.\n\nThree.\n\nFour.");
  const repo = createProject({ [BILLING]: text });
  const body = `write("${RETRIES}", ${JSON.stringify(page("Retries"))});
    write("${BILLING}", ${JSON.stringify(text.replace("One", "The agent's"))});
    fs.appendFileSync(${JSON.stringify(repo.path(BILLING))}, "Mine.\\n");`;
  expect((await scripted(repo, body)).json.status).toBe("done");
  expect(repo.read(BILLING)).toMatch(/The agent's[\s\S]*Mine/);
  expect([committed(repo), status(repo)]).toEqual([[RETRIES], ` M ${BILLING}\n`]);
});

test("a refused commit leaves the pages in place and says so, and the next one takes them", async () => {
  const repo = createProject();
  hook(repo, "pre-commit", "echo not today; exit 1");
  expect(await ingest(repo.dir, "Retries", "--commit")).toMatchObject({
    code: 1,
    json: { status: "done", error: { code: "commit-failed" } },
    stderr: expect.stringContaining("not today"),
  });
  expect(status(repo)).toBe(`?? ${RETRIES}\n`);
  hook(repo, "pre-commit", "exit 0");
  await ingest(repo.dir, "Queues", "--commit");
  expect(status(repo)).toBe("");
});

test.each(["merge", "rebase"])("during a %s it is refused before a run starts", async (operation) => {
  const repo = createProject();
  repo.git("checkout", "-b", "other");
  repo.commit({ "note.md": "theirs" });
  repo.git("checkout", "main");
  repo.commit({ "note.md": "ours" });
  expect(() => repo.git(operation, "other")).toThrow();
  expect(await ingest(repo.dir, "Retries", "--commit")).toMatchObject({
    code: 1,
    json: { error: { code: "commit-refused", message: expect.stringContaining(operation) } },
  });
  expect([(await cli(repo.dir, ["runs", "--json"])).json, repo.has(RETRIES)]).toEqual([[], false]);
});

test("a run that changes nothing makes no commit", async () => {
  const repo = createProject();
  expect((await scripted(repo, "")).code).toBe(0);
  expect(repo.git("rev-list", "--count", "HEAD")).toBe("1\n");
});

test.each([
  ["before the first commit", (repo) => repo.git("init", "-q")],
  [
    "outside a sparse cone",
    (repo) => createRepo({}, repo.dir).git("sparse-checkout", "set", "--sparse-index", "src"),
  ],
])("a new wiki is committed whole, %s", async (_, arrange) => {
  const repo = createFolder({ "src/a": "", "other/b": "" });
  arrange(repo);
  const before = status(repo);
  expect((await ingest(repo.dir, "Retries", "--commit")).code).toBe(0);
  expect(committed(repo)).toEqual([".almanac/README.md", RETRIES, ".almanac/topics.yaml"]);
  expect([status(repo), repo.has(RETRIES)]).toEqual([before, true]);
});

test("in a package of a monorepo, with autocrlf and an accent in its name", async () => {
  const repo = createRepo({ [`my é/${BILLING}`]: page("Billing") });
  repo.git("config", "core.autocrlf", "true");
  await ingest(repo.path("my é"), "Retries", "--commit");
  expect([committed(repo), status(repo)]).toEqual([[`my é/${RETRIES}`], ""]);
});

test.each([[""], ["--wait"]])("from a post-commit hook, which our own commit runs again (%s)", (flag) => {
  const repo = createProject();
  hook(
    repo,
    "post-commit",
    `"${process.execPath}" "${bin}" ingest note.md --harness verbatim --commit ${flag}`,
  );
  repo.write({ "src/retry.ts": "changed" });
  // A run that waits for the run that started it would never end.
  execFileSync("git", ["commit", "-am", "Mine"], { cwd: repo.dir, stdio: "ignore", timeout: 60_000 });
  expect([committed(repo), status(repo)]).toEqual([[`${PAGES}/note.md`], ""]);
  expect(repo.git("log", "--format=%s", "HEAD^")).toBe("Mine\nStart\n");
});

test("runs apply --commit commits a proposal, and undo leaves the commit alone", async () => {
  const repo = createProject();
  await ingest(repo.dir, "Retries", "--dry-run");
  const { json } = await cli(repo.dir, ["runs", "apply", "--commit", "--json"]);
  expect(json).toMatchObject({ status: "done", commit: repo.git("rev-parse", "HEAD").trim() });
  expect([committed(repo), status(repo)]).toEqual([[RETRIES], ""]);
  expect((await cli(repo.dir, ["runs", "undo"])).code).toBe(0);
  expect(status(repo)).toBe(` D ${RETRIES}\n`);
});

test("an edit that the user has only staged survives", async () => {
  const repo = createProject();
  const original = repo.read(BILLING);
  repo.write({ [BILLING]: page("Billing", "Staged only.") });
  repo.git("add", BILLING);
  repo.write({ [BILLING]: original });
  const body = `fs.appendFileSync(request.cwd + "/${BILLING}", "\\nThe agent's.\\n");`;
  const { json } = await scripted(repo, body, "--allow-dirty");
  expect(json.warnings).toContainEqual({ code: "not-committed", message: expect.stringContaining(BILLING) });
  expect(repo.git("show", `:${BILLING}`)).toContain("Staged only.");
  expect(repo.git("rev-list", "--count", "HEAD")).toBe("1\n");
});

test("with autocrlf, a checked-out page that the agent edits is ours to commit", async () => {
  const repo = createProject();
  repo.git("config", "core.autocrlf", "true");
  rmSync(repo.path(BILLING));
  repo.git("checkout", BILLING);
  await scripted(repo, `fs.appendFileSync(request.cwd + "/${BILLING}", "More.\\n");`);
  expect([repo.git("show", "--format=", "--numstat"), status(repo)]).toEqual([`1\t0\t${BILLING}\n`, ""]);
});
