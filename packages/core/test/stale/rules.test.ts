import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES } from "../../../../test-support/wiki.js";
import { CODE, PAGE, SOURCE, start, text } from "../verify/dated-repo.js";

const reasonsIn = async ({ app, dir }, more = {}) =>
  (await app.wiki.stale({ cwd: dir, ...more })).flatMap(({ reasons }) => reasons);
const citing = (body, ...paths) =>
  `---\nsources:\n${paths.map((path, at) => `  - { id: s${at}, type: file, path: ${path} }\n`).join("")}---\n\n# Page\n\n${body}\n`;

test("a name that has left the code breaks its passage, though Markdown still has it", async () => {
  const repo = start({
    [PAGE]: text("Intro.\n\nIt is short. We stop at\n`MAX_ATTEMPTS`, like `outsideApi`."),
  });
  const commit = repo.commit(
    2,
    { ...repo.edit("MAX_ATTEMPTS", "LIMIT"), "NEWS.md": "MAX_ATTEMPTS" },
    "Rename",
  );
  repo.commit(3, repo.edit("= 30", "= 31"));
  expect(await reasonsIn(repo)).toMatchObject([
    {
      kind: "identifier-gone",
      level: "broken",
      target: "MAX_ATTEMPTS",
      line: 9,
      endLine: 10,
      quote: "We stop at `MAX_ATTEMPTS`, like `outsideApi`.",
      commit,
      subject: "Rename",
    },
  ]);
});

test("a name that lives on in a comment is only suspect", async () => {
  const repo = start();
  repo.commit(2, { [CODE]: `// Once MAX_ATTEMPTS.\n${SOURCE.replaceAll("MAX_ATTEMPTS", "LIMIT")}` });
  expect(await reasonsIn(repo)).toMatchObject([{ level: "suspect", signal: "name-gone" }]);
});

test("a page that cites nothing is told of a gone name, but not of one that came and went after it", async () => {
  const repo = start({ [PAGE]: "# Retry\n\n`sendWithRetry` sends.\n\n`outsideApi` is theirs.\n" });
  repo.commit(2, { "src/b.ts": "outsideApi();\nkeep();\n" });
  repo.commit(3, { "src/b.ts": "keep();\n", ...repo.edit("sendWithRetry", "deliver") });
  expect(await reasonsIn(repo)).toMatchObject([{ target: "sendWithRetry", file: CODE }]);
});

test.each([true, false])("a renamed file is named, committed: %s", async (committed) => {
  const repo = start();
  renameSync(repo.path(CODE), repo.path("src/send.ts"));
  const commit = committed ? repo.commit(2) : undefined;
  expect(await reasonsIn(repo)).toMatchObject([
    { kind: "file-gone", target: CODE, renamedTo: "src/send.ts", commit },
  ]);
});

test("a gone file is reported at each passage that cites it or names it in a code span", async () => {
  const body = "One [@s0].\n\nTwo [@s1].\n\nThree is in `lib/a.ts`.\n\nFour is in `their/own.ts`.";
  const repo = start({ "lib/a.ts": "a();\n", [PAGE]: citing(body, "lib/a.ts", CODE) });
  rmSync(repo.path("lib"), { recursive: true });
  repo.commit(2);
  expect((await reasonsIn(repo)).map(({ quote }) => quote)).toEqual([
    "One [@s0].",
    "Three is in `lib/a.ts`.",
  ]);
});

test("a file that never was is reported at each passage that cites it", async () => {
  const repo = start({ [PAGE]: citing("One [@s0].\n\nTwo [@s0].", "no.ts", "nor.ts") });
  expect((await reasonsIn(repo)).map(({ quote }) => quote)).toEqual(["nor.ts", "One [@s0].", "Two [@s0]."]);
});

test("a part of a dotted name that has left all the code is suspect", async () => {
  const repo = start({
    Makefile: "ID = com.acme.oldname\n",
    [PAGE]: text('Its id is `"com.acme.oldname"`.'),
  });
  repo.commit(2, repo.edit("oldname", "newname", "Makefile"));
  expect(await reasonsIn(repo)).toMatchObject([
    { level: "suspect", identifiers: ["oldname"], file: "Makefile" },
  ]);
});

test("an ignored file and one in a submodule that is not checked out are unknown", async () => {
  const repo = start({ ".gitignore": "dist\n", [PAGE]: text("Text.", "dist/b.js, vendor/lib/c.ts, no.ts") });
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor/lib`);
  repo.git("commit", "-qm", "Add a submodule");
  expect((await reasonsIn(repo)).map(({ target }) => target)).toEqual(["no.ts"]);
});

test.each([
  ["a.ts", "const MAX_TRIES = 5;", "A job gets five tries", "5", "3"],
  ["a.rs", "pub const POLL_MS: u64 = 1_500;", "It polls every 1,500 ms", "1_500", "900"],
  ["a.py", 'LOG_LEVEL = "debug"', "`LOG_LEVEL` is `debug`", '"debug"', '"info"'],
  ["a.h", "#define BUFFER_SIZE 4096", "The buffer has 4096 bytes", "4096", "8192"],
  ["a.toml", "format_on_save = false", "`format_on_save` is false", "false", "true"],
  ["a.json", '{\n  "port": 8080,\n  "host": "a"\n}', "It listens on port 8080", "8080", "9090"],
  ["a.js", "this.o = { wait: 40, maxPerHour: 30, ...rest };", "It has `maxPerHour: 30`", "30", "45"],
  ["b.js", "this.port = options.adminPort ?? 1234;", "`adminPort` is 1234", "1234", "4321"],
  ["c.js", "const TICK_MS = 7_500;", "It ticks every 7.5 seconds", "7_500", "9_000"],
  ["b.toml", "wrap = true\nsmart = false", "It has `wrap = true` and `smart = false`", "false", "true"],
  ["c.toml", "[menu]\nwait = 12\n[help]\nwait = 12", "`[menu]` has `wait = 12`", "12", "0"],
  ["a.yaml", "branch: master", "It deploys the branch `master`", "master", "trunk"],
])("a value that changed in %s is suspect", async (path, code, claim, was, now) => {
  const body = `${claim} [@s0].\n\nWe keep 5 copies, or 4096 or 8080 [@s0].`;
  const repo = start({ [path]: `${code}\n`, [PAGE]: citing(body, path) });
  repo.commit(2, { [path]: `${code.replace(was, now)}\n` });
  expect(await reasonsIn(repo)).toMatchObject([
    { level: "suspect", signal: "value-changed", file: path, was, now, quote: `${claim} [@s0].` },
  ]);
});

test.each([
  ["formatting", (code) => code.replace("send(job, ", "send(\n\t\tjob,\n\t\t").replaceAll("\n", "\r\n")],
  ["a comment", (code) => `// MAX_ATTEMPTS = 9 was too many\n${code}`],
  ["a move within the file", (code) => code.split("\n\n").reverse().join("\n\n")],
  ["a change to the code nearby", (code) => code.replace("return send(", "log(job);\n  return post(")],
])("%s is quiet", async (_, change) => {
  const repo = start();
  repo.commit(2, { [CODE]: change(SOURCE) });
  expect(await repo.doubts()).toEqual([]);
});

test("a name that moved away is suspect where its old file is cited, and elsewhere a lead", async () => {
  const body =
    "`sendWithRetry` is here [@s0].\n\n`sendWithRetry` is used.\n\n`Queue::sendWithRetry` too [@s0].";
  const repo = start({ [PAGE]: citing(body, CODE) });
  repo.commit(2, { ...repo.edit("sendWithRetry", "x"), "src/b.ts": "sendWithRetry();\n" });
  expect(await reasonsIn(repo)).toMatchObject([{ level: "suspect", signal: "name-left", line: 8 }]);
  expect((await reasonsIn(repo, { leads: true })).map(({ level }) => level)).toEqual([
    "suspect",
    "lead",
    "lead",
  ]);
});

test("a word that leaves the whole repository is suspect, and one that moves is a lead", async () => {
  const uses = "stageProposal(job);\n".repeat(12);
  const repo = start({ [CODE]: SOURCE + uses, [PAGE]: text("Each edit waits as a proposal.") });
  repo.commit(2, { [CODE]: SOURCE, "src/b.ts": uses });
  expect(await reasonsIn(repo)).toEqual([]);
  expect(await repo.doubts()).toEqual(["word-faded"]);
  rmSync(repo.path("src/b.ts"));
  expect(await reasonsIn(repo)).toMatchObject([
    { level: "suspect", identifiers: ["proposal"], was: "12", now: "0" },
  ]);
});

test("a change in a cited range is a lead, and one outside it is nothing", async () => {
  const repo = start({ [PAGE]: citing("No names [@s0].", `"${CODE}:4-6"`) });
  repo.commit(2, repo.edit("= 5", "= 6"));
  expect(await repo.doubts()).toEqual([]);
  repo.write(repo.edit("return send", "return post"));
  expect(await repo.doubts()).toEqual(["lines-changed"]);
  expect(await reasonsIn(repo)).toEqual([]);
});

test("broken comes first, then the page with more doubts; archived pages stay out", async () => {
  const [tries, wait] = ["`MAX_ATTEMPTS` is 5.", "`WAIT_SECONDS` is 30."];
  const pages = { a: text(tries), b: text(`${tries}\n\n${wait}`), c: text("`sendWithRetry`") };
  const archived = text("`sendWithRetry`", CODE, "archived_at: 2024-01-01\n");
  const files = Object.entries({ ...pages, d: archived }).map(([id, body]) => [
    `pkg/${PAGES}/${id}.md`,
    body,
  ]);
  const repo = start({ [CODE]: "", [`pkg/${CODE}`]: SOURCE, ...Object.fromEntries(files) });
  repo.commit(2, {
    [`pkg/${CODE}`]: SOURCE.replace("5", "6").replace("30", "40").replace("sendWithRetry", "x"),
  });
  expect(await repo.app.wiki.stale({ cwd: repo.path("pkg") })).toMatchObject([
    { id: "c" },
    { id: "b", reasons: [{ target: CODE }, { target: CODE }] },
    { id: "a", repositoryPath: `pkg/${PAGES}/a.md` },
  ]);
});
