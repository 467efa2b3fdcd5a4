import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import {
  createProject,
  createTestApp,
  failure,
  PAGES,
  page,
  withAgent,
} from "../../../../test-support/wiki.js";
import { contextText, markPage } from "../../src/index.js";
import { start } from "./scene.js";

const NOTES = `${PAGES}/unchecked-notes`;
const TEXT = "Never retry a refund in src/retry.ts, since the bank pays twice.";
const note = (repo, text = TEXT) => createTestApp().wiki.note({ cwd: repo.dir, text });
const changes = (repo) => repo.git("status", "--porcelain", "-uall");
const writePage = (copy) => copy.write({ [`${PAGES}/a.md`]: page("A") });

test("the same note is the same file in any clone, however it was saved", async () => {
  const [one, other] = [createProject(), createProject()];
  const { path } = await note(one, "Don't retry refunds.\nThe bank pays twice.");
  expect(path).toMatch(/\/unchecked-notes\/dont-retry-refunds-the-bank-pays-[\da-f]{10}\.md$/);
  const saved = "\ufeff\r\nDon't retry refunds.\r\nThe bank pays twice.\r\n\r\n";
  async function* asUtf16() {
    yield Buffer.from(saved, "utf16le");
  }
  expect([await note(other, saved), await note(other, asUtf16())]).toEqual([{ path }, { path }]);
  expect([changes(other), other.read(path)]).toEqual([`?? ${path}\n`, one.read(path)]);
  expect((await note(one, "Don't retry refunds.\nThe bank pays thrice.")).path).not.toBe(path);
});

test("no text breaks a page or becomes a reference, and each reaches the agent as typed", async () => {
  const texts = [
    "---\ntitle: x\nfiles: [gone.ts]\nlocked: true\n---\nafter",
    "[[nowhere]]",
    "See [@x], [a](gone.md#b), ![i](/etc/x.png) and [[src/gone.ts]].",
    '<script>alert(1)</script> <!-- "a": \\ #b',
    "```\n[[x]]\n````\n[[y]]\n~~~",
    "```note\n[[x]]\n```",
    "    indented\n\ttab \u001b[31m \u0085 \u2028 [[x]]",
    "`MAX_ATTEMPTS` is 5, in `src/retry.ts`.",
    "退款不可重试，银行会付两次。".repeat(30),
    "🙂 ../../..",
    "con",
  ];
  const { repo, app, update, commit, calls } = start();
  const cwd = repo.dir;
  const before = await app.wiki.health({ cwd });
  for (const text of texts) await note(repo, text);
  commit("Add notes");
  commit("Remove retries", { "src/retry.ts": null });
  expect((await app.wiki.health({ cwd })).findings).toEqual(before.findings);
  expect(await app.wiki.stale({ cwd, check: true, leads: true })).toEqual([]);
  expect(await app.wiki.search({ cwd, query: "nowhere" })).toMatchObject([{ title: "[[nowhere]]" }]);
  await update();
  expect(calls[0].texts).toEqual(expect.arrayContaining(texts));
  expect(repo.has(NOTES)).toBe(false);
});

test("a title drops colour codes and keeps joiners", async () => {
  const repo = createProject();
  const { path } = await note(repo, "# \u001b[32mAsk\u001b[0m the 👩‍🎨\nfirst");
  expect([path, repo.read(path)]).toEqual([
    expect.stringContaining("/ask-the-first-"),
    expect.stringContaining('title: "Ask the 👩‍🎨"'),
  ]);
});

test("a secret is in neither the file nor its name", async () => {
  const repo = createProject();
  const token = `ghp_${"aB3dE5gH7j".repeat(4).slice(0, 36)}`;
  const { path, redacted } = await note(repo, `${token} has expired`);
  expect([redacted, repo.read(path)]).toEqual([1, expect.stringMatching(/‹redacted-.*› has expired/)]);
  expect((path + repo.read(path)).toLowerCase()).not.toContain("ab3de5");
});

test.each([
  [" \n", "input-empty"],
  ["a\0b\0\0\0", "input-unreadable"],
  ["a".repeat(10_001), "input-too-large"],
  ["a".repeat(4_000_000), "input-too-large"],
  [null, "usage"],
])("bad text %# is refused, and no wiki is started", async (text, code) => {
  const repo = createRepo({ "a.ts": "" });
  const error = await failure(note(repo, text));
  expect([error.code, repo.has(".almanac")]).toEqual([code, false]);
  if (code === "input-too-large") expect(error.message).toContain("10,000");
});

test("a note that Git would not see is refused", async () => {
  expect((await failure(note(createProject({ ".gitignore": "*-notes/\n" })))).code).toBe("wiki-ignored");
  const [repo, elsewhere] = [createProject(), createFolder()];
  symlinkSync(elsewhere.dir, repo.path(NOTES));
  expect([(await failure(note(repo))).code, readdirSync(elsewhere.dir)]).toEqual(["wiki-not-a-folder", []]);
});

test("every read marks a note, and no page", async () => {
  const repo = createProject();
  const { wiki } = createTestApp();
  const cwd = repo.dir;
  const { path } = await note(repo);
  const marked = [{ path, unchecked: true }];
  expect(await wiki.search({ cwd, query: "refund" })).toMatchObject(marked);
  expect(await wiki.search({ cwd, mentions: "src/retry.ts" })).toMatchObject(marked);
  for (const pages of [await wiki.list({ cwd }), (await wiki.atlas({ cwd })).pages])
    expect(pages.map(({ unchecked }) => unchecked)).toEqual([undefined, true]);
  expect(markPage(await wiki.show({ cwd, page: path })).notes).toEqual([
    expect.stringContaining("not yet checked"),
  ]);
  const context = await wiki.context({ cwd, files: ["src/retry.ts"] });
  expect(context.sections).toMatchObject([{ unchecked: true, text: expect.stringContaining(TEXT) }]);
  expect(contextText(context)).toContain("not yet checked");
});

test("a first note starts a wiki that a run accepts", async () => {
  const repo = createRepo({ "note.md": "# A\n" });
  const { path } = await note(repo);
  expect(repo.has(".almanac/README.md")).toBe(true);
  await withAgent(repo, writePage).ingest({ commit: true });
  expect(changes(repo)).toBe(`?? ${path}\n`);
});

test.each([true, false])("a note neither stops nor holds a strict run (confined: %s)", async (confined) => {
  const repo = createProject();
  const paths = [(await note(repo, "Webhooks are retried five times, as receivers restart slowly.")).path];
  const { app, ingest } = withAgent(
    repo,
    async (copy, { prompt }) => {
      expect(prompt).not.toContain("unchecked-notes");
      expect((await failure(note(copy))).code).toBe("nested-run");
      paths.unshift((await note(repo)).path);
      writePage(copy);
    },
    { confined },
  );
  expect(await ingest({ strict: true, commit: true })).toMatchObject({ status: "done", warnings: [] });
  expect(changes(repo)).toBe(paths.map((path) => `?? ${path}\n`).join(""));
  expect((await app.doctor({ cwd: repo.dir })).checks[0]).toMatchObject({ name: "git", status: "ok" });
});

test.each(["untracked", "staged", "committed", "edited"])(
  "update --commit leaves a clean tree after a note that is %s",
  async (state) => {
    const { repo, update, commit } = start({}, writePage);
    const { path } = await note(repo, "Rückzahlungen nie wiederholen.");
    if (state === "staged") repo.git("add", path);
    if (state === "committed" || state === "edited") commit("Add a note");
    if (state === "edited") repo.write({ [path]: `${repo.read(path)}\nAnd more.\n` });
    const [run] = (await update({ commit: true })).runs;
    expect(run.warnings.filter(({ code }) => code === "not-committed")).toEqual([]);
    expect([changes(repo), repo.has(path)]).toEqual(["", false]);
  },
);

test("a note that an undo brought back is not swept into the next commit", async () => {
  const { repo, app, update } = start();
  const { path } = await note(repo);
  await update();
  await app.runs.undo({ cwd: repo.dir });
  await withAgent(repo, writePage).ingest({ commit: true });
  expect(changes(repo)).toBe(`?? ${path}\n`);
});

test("garden and verify do not take a note, even a broken one", async () => {
  const path = `${NOTES}/by-hand.md`;
  const { repo, app, calls } = start({ [path]: page("By hand", "See [[nowhere]].") });
  const cwd = repo.dir;
  await app.workflows.garden.run({ cwd });
  for (const named of [app.workflows.garden.run, app.wiki.verify])
    expect(await failure(named({ cwd, pages: [path] }))).toMatchObject({ code: "usage", paths: [path] });
  expect(calls).toEqual([]);
});
