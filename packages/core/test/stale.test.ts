import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { failure, PAGES, withAgent } from "../../../test-support/wiki.js";

const [P, CODE] = [`${PAGES}/retry.md`, "src/retry.ts"];
const SOURCE = `import { log } from "./log";

export const MAX_ATTEMPTS = 5;

export function sendWithRetry(job) {
  const wait = 100 * job.tries;
  return send(job, "now", wait);
}

export function unrelatedThing() {
  return 1;
}
`;
const text = (body, path = CODE, keys = "") =>
  `---\nfiles: [${path}]\n${keys}---\n\n# Retry\n\nAn openning line.\n\n${body}\n`;
const BODY = "`sendWithRetry` tries `MAX_ATTEMPTS` times, like `outsideApi`.";

/** A repository whose commits are a day apart, from the 1st of March. */
function start(files = { [CODE]: SOURCE, [P]: text(BODY) }) {
  const repo = createFolder();
  repo.git("init", "-q");
  let day = 0;
  function commit(more = {}) {
    repo.write(more);
    repo.git("add", "-A");
    repo.git("commit", "-qm", "Change", `--date=2024-03-${String(++day).padStart(2, "0")}T12:00:00`);
    return repo.git("rev-parse", "HEAD").trim();
  }
  commit(files);
  const { app } = withAgent(repo, () => {});
  const stale = (more) => app.wiki.stale({ cwd: repo.dir, ...more });
  const edit = (from, to, path = CODE) => ({ [path]: repo.read(path).replaceAll(from, to) });
  const said = async (more) =>
    (await stale(more)).flatMap(({ reasons }) => reasons.map(({ kind, target }) => `${kind} ${target}`));
  return { ...repo, app, commit, stale, edit, said };
}
const CHANGED = [`code-changed ${CODE}`];

test("a name that has left the code breaks the page, though Markdown still has it", async () => {
  const repo = start();
  const commit = repo.commit({ ...repo.edit("MAX_ATTEMPTS", "LIMIT"), "NEWS.md": "MAX_ATTEMPTS" });
  repo.commit(repo.edit("return 1", "return 2"));
  expect(await repo.stale()).toMatchObject([
    {
      id: "retry",
      level: "broken",
      reasons: [{ kind: "identifier-gone", target: "MAX_ATTEMPTS", commit, line: 9 }],
    },
  ]);
});

test("a name that came and went after the baseline was never the page's", async () => {
  const repo = start();
  repo.commit({ "src/b.ts": "outsideApi();\nkeep();\n" });
  repo.commit({ "src/b.ts": "keep();\n" });
  expect(await repo.said()).toEqual([]);
});

test.each([true, false])("a renamed file is named, committed: %s", async (committed) => {
  const repo = start();
  renameSync(repo.path(CODE), repo.path("src/send.ts"));
  const commit = committed ? repo.commit() : undefined;
  const [{ reasons }] = await repo.stale();
  expect(reasons).toMatchObject([{ kind: "file-gone", target: CODE, renamedTo: "src/send.ts", commit }]);
});

test("a deleted file is gone, and an ignored one is not", async () => {
  const repo = start({ ".gitignore": "dist\n", "a.ts": "x", [P]: text("", "a.ts, dist/b.js") });
  rmSync(repo.path("a.ts"));
  expect(await repo.said()).toEqual(["file-gone a.ts"]);
});

test.each([
  [
    "a.ts",
    "class A {\n  async fetchAll(\n    x,\n  ): Promise<X> {\n    return 1;\n  }\n  other() {\n    return 7;\n  }\n}\nfunction fetchAll() {\n  return 1;\n}\n",
  ],
  ["a.py", "def fetchAll(x):\n    if x:\n        return 1\n\ndef other():\n    return 7\n"],
  ["a.go", "func (s *Server) fetchAll() int {\n\treturn 1\n}\n\nfunc other() int {\n\treturn 7\n}\n"],
  [
    "a.rs",
    "impl A {\n    pub fn fetchAll(\n        &self,\n    ) -> u8 {\n        1\n    }\n    fn other() -> u8 {\n        7\n    }\n}\n",
  ],
  [
    "A.java",
    "class A {\n  public static int fetchAll(int x) {\n    return 1;\n  }\n  int other() {\n    return 7;\n  }\n}\n",
  ],
])("in %s, only a change inside the named definition is suspect", async (path, code) => {
  const repo = start({ [path]: code, [P]: text("See `fetchAll`.", path) });
  repo.commit(repo.edit("7", "8", path));
  expect(await repo.said()).toEqual([]);
  const commit = repo.commit(repo.edit("1", "2", path));
  expect(await repo.stale()).toMatchObject([
    { level: "suspect", reasons: [{ target: path, commit, identifiers: ["fetchAll"] }] },
  ]);
});

test.each([
  [
    "formatting",
    (code) =>
      code
        .replace('send(job, "now", wait);', "send(\n\t\tjob,\n\t\t'now',\n\t\twait,\n\t)")
        .replaceAll("\n", "\r\n"),
  ],
  ["a comment", (code) => code.replace("  const wait", "  // MAX_ATTEMPTS is not used here\n  const wait")],
  [
    "a move within the file",
    (code) => `${code.replace("export const MAX_ATTEMPTS = 5;\n", "")}export const MAX_ATTEMPTS = 5;\n`,
  ],
  ["an unrelated function", (code) => `${code}\nfunction another() {\n  return 3;\n}\n`],
])("%s is quiet", async (_, change) => {
  const repo = start();
  repo.commit({ [CODE]: change(SOURCE) });
  expect(await repo.said()).toEqual([]);
});

test("a cited range is watched, and the lines outside it are not", async () => {
  const repo = start({ [CODE]: SOURCE, [P]: text("No names.", `"${CODE}:5-8"`) });
  repo.commit(repo.edit("= 5", "= 6"));
  expect(await repo.said()).toEqual([]);
  repo.write(repo.edit("100", "200"));
  expect(await repo.said()).toEqual(CHANGED);
});

test("a typo, a re-wrap, a tag and a move reset nothing; rewriting the passage does", async () => {
  const repo = start();
  const cwd = repo.dir;
  repo.commit(repo.edit("100", "200"));
  repo.commit({ [P]: repo.read(P).replace("openning", "opening").replace(" times, ", "\ntimes, ") });
  await repo.app.wiki.tag({ cwd, page: "retry", topics: ["net"] });
  renameSync(repo.path(P), repo.path(PAGES, "moved.md"));
  expect(await repo.said()).toEqual(CHANGED);
  repo.commit();
  expect(await repo.said()).toEqual(CHANGED);
  repo.write(repo.edit("tries", "slowly tries", `${PAGES}/moved.md`));
  expect(await repo.said()).toEqual([]);
  repo.commit();
  expect(await repo.said()).toEqual([]);
});

test.each([
  ["2024-03-01", CHANGED],
  ["2024-03-02", []],
])("verified: %s covers the changes up to then, before and after it is committed", async (date, expected) => {
  const repo = start();
  repo.commit(repo.edit("100", "200"));
  repo.write({ [P]: text(BODY, CODE, `verified: ${date}\n`) });
  expect(await repo.said()).toEqual(expected);
  repo.commit();
  expect(await repo.said()).toEqual(expected);
});

test.each(["rebase", "merge"])("a %s does not hide what changed after the page was written", async (how) => {
  const repo = start({ [CODE]: SOURCE });
  repo.git("switch", "-qc", "docs");
  repo.commit({ [P]: text(BODY) });
  repo.git("switch", "-q", "main");
  repo.commit({ [CODE]: SOURCE.replace("100", "200").replace("MAX_ATTEMPTS", "LIMIT") });
  repo.git("switch", "-q", "docs");
  repo.git(how, "-q", "main");
  expect(await repo.said()).toEqual(["identifier-gone MAX_ATTEMPTS", ...CHANGED]);
});

test.each([
  ["rebased", ["switch -q work", "rebase -q main"]],
  ["squashed", ["merge -q --squash work", "commit -qm Squash"]],
])("a branch that changed code and then its page is quiet when %s", async (_, steps) => {
  const repo = start({ [CODE]: SOURCE });
  repo.git("switch", "-qc", "work");
  repo.commit(repo.edit("100", "200"));
  repo.commit({ [P]: text(BODY) });
  repo.git("switch", "-q", "main");
  repo.commit(repo.edit("return 1", "return 2"));
  for (const step of steps) repo.git(...step.split(" "));
  expect(await repo.said()).toEqual([]);
});

test("--base keeps to what the branch changed", async () => {
  const repo = start();
  repo.commit(repo.edit("MAX_ATTEMPTS", "LIMIT"));
  repo.git("switch", "-qc", "work");
  expect(await repo.said({ base: "main" })).toEqual([]);
  repo.commit(repo.edit("100", "200"));
  expect(await repo.said({ base: "main" })).toEqual(CHANGED);
  expect(await failure(repo.stale({ base: "--all" }))).toMatchObject({ code: "revision-not-found" });
});

test("broken comes first, then the larger change; archived pages stay out", async () => {
  const pages = { a: "`MAX_ATTEMPTS`", b: "`sendWithRetry` `MAX_ATTEMPTS`", c: "`unrelatedThing`" };
  const files = Object.entries(pages).map(([id, body]) => [`pkg/${PAGES}/${id}.md`, text(body)]);
  const archived = { [`pkg/${PAGES}/d.md`]: text(pages.c, CODE, "archived_at: 2024-01-01\n") };
  const repo = start({ [`pkg/${CODE}`]: SOURCE, ...Object.fromEntries(files), ...archived });
  repo.commit({
    [`pkg/${CODE}`]: SOURCE.replace("5", "6").replace("100", "200").replace("unrelatedThing", "x"),
  });
  expect(await repo.stale({ cwd: repo.path("pkg") })).toMatchObject([
    { id: "c" },
    { id: "b", reasons: [{ target: CODE }] },
    { id: "a", repositoryPath: `pkg/${PAGES}/a.md` },
  ]);
});

test("a shallow clone cannot pass a check, and a repository with no commit has nothing stale", async () => {
  const repo = start();
  repo.commit(repo.edit("100", "200"));
  const { dir: cwd } = createFolder();
  execFileSync("git", ["clone", "-q", "--depth=1", `file://${repo.dir}`, cwd]);
  expect(await failure(repo.stale({ cwd, check: true }))).toMatchObject({ code: "shallow-clone" });
  const fresh = createFolder({ [P]: text(BODY) });
  fresh.git("init", "-q");
  expect(await repo.stale({ cwd: fresh.dir })).toEqual([]);
});

test("garden --mechanical follows a rename, and hides no change within the file", async () => {
  const repo = start();
  rmSync(repo.path(CODE));
  repo.commit({ "src/send.ts": SOURCE.replace("100", "200") });
  const run = await repo.app.workflows.garden.run({ cwd: repo.dir, mechanical: true });
  expect(run).toMatchObject({
    harness: "none",
    details: { before: { broken: 1 }, after: { broken: 0, suspect: 1 } },
  });
  expect(repo.read(P)).toBe(text(BODY, "src/send.ts"));
  repo.commit();
  expect(await repo.said()).toEqual(["code-changed src/send.ts"]);
});

test("garden hands over the worst unlocked page with its diff, and verifying settles it", async () => {
  const repo = start({
    [CODE]: SOURCE,
    [P]: text(BODY),
    [`${PAGES}/lesser.md`]: text("Only `unrelatedThing` here."),
    [`${PAGES}/locked.md`]: text("`MAX_ATTEMPTS` is set in stone.", CODE, "locked: true\n"),
  });
  repo.commit({ [CODE]: SOURCE.replace("100", "200").replace("= 5", "= 6").replace("return 1", "return 2") });
  const { app, harness } = withAgent(repo, (copy, { prompt, sources }) => {
    copy.write({ [P]: text(BODY, CODE, `verified: ${/\d{4}-\d\d-\d\dT[\d:]+Z/.exec(prompt)[0]}\n`) });
    return { output: copy.read(sources[0].path) };
  });
  const run = await app.workflows.garden.run({ cwd: repo.dir, limit: 1 });
  expect(run.details).toMatchObject({ pages: [P], left: 1, before: { suspect: 2 }, after: { suspect: 1 } });
  expect(run.summary).toContain("+  const wait = 200 * job.tries;");
  for (const words of ["verified", "archived_at", "superseded_by"])
    expect(harness.requests[0].prompt).toContain(words);
});

test("a typo fixed in the passage itself resets nothing either", async () => {
  const repo = start({ [CODE]: SOURCE, [P]: text("It retrys `MAX_ATTEMPTS` times.") });
  repo.commit(repo.edit("MAX_ATTEMPTS", "LIMIT"));
  repo.write(repo.edit("retrys", "retries", P));
  expect(await repo.said()).toEqual(["identifier-gone MAX_ATTEMPTS"]);
  repo.commit();
  expect(await repo.said()).toEqual(["identifier-gone MAX_ATTEMPTS"]);
});

test("in Python, nesting is code and the width of an indent is not", async () => {
  const repo = start({
    "a.py": "def do_work(a):\n  if a:\n    x()\n  y()\n",
    [P]: text("`do_work`", "a.py"),
  });
  repo.commit(repo.edit("  ", "    ", "a.py"));
  expect(await repo.said()).toEqual([]);
  repo.commit(repo.edit("    y()", "        y()", "a.py"));
  expect(await repo.said()).toEqual(["code-changed a.py"]);
});

test("verifying a page that still names what is gone is a warning", async () => {
  const repo = start();
  repo.commit(repo.edit("MAX_ATTEMPTS", "LIMIT"));
  const { app } = withAgent(repo, (copy) => copy.write({ [P]: text(BODY, CODE, "verified: 2030-01-01\n") }));
  const { warnings } = await app.workflows.garden.run({ cwd: repo.dir });
  expect(warnings).toMatchObject([
    { code: "ungrounded", message: expect.stringMatching(/verified.*MAX_ATTEMPTS/) },
  ]);
});
