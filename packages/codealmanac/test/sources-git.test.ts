import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, PAGES } from "../../../test-support/wiki.js";

async function ingest(repo, input, env = {}) {
  const { json } = await cli(repo.dir, ["ingest", input, "--harness", "verbatim", "--json"], { env });
  const names = readdirSync(repo.path(PAGES)).filter((name) => name !== "billing.md");
  const pages = names.map((name) => repo.read(`${PAGES}/${name}`));
  return { json, pages, text: pages.join("\n") };
}
const head = (repo) => repo.git("rev-parse", "HEAD").trim();

test("a commit gives its message and patches, and names what is left out", async () => {
  const repo = createProject();
  repo.git("mv", "note.md", 'my "old" note.md');
  const hidden = {
    "a b/pnpm-lock.yaml": "HIDDEN\n",
    'lo"gé.png': "\0HIDDEN",
    ".almanac/README.md": "HIDDEN\n",
  };
  repo.commit({ "src/retry.ts": "three\n```\n", ...hidden }, "Stop at three\n\nThe gateway bans a fourth.");
  const { json, text } = await ingest(repo, "git:commit::/Stop at");
  expect(json).toMatchObject({ status: "done", warnings: [{ code: "input-skipped" }] });
  for (const expected of [
    `commit: ${head(repo)}`,
    "The gateway bans a fourth.",
    "+three\n+```\n````",
    'Changes to `my "old" note.md`',
    "`a b/pnpm-lock.yaml` (lock file)",
    '`lo"gé.png` (binary)',
    "`.almanac/README.md` (the wiki)",
  ])
    expect(text).toContain(expected);
  expect(text).not.toContain("HIDDEN");
});

test("a range gives each commit once, without the wiki's own or the patch of a merge", async () => {
  const repo = createProject();
  const start = head(repo);
  repo.git("switch", "-qc", "side");
  repo.commit({ "side.ts": "sideways\n" }, "Side");
  repo.git("switch", "-q", "-");
  repo.commit({ ".almanac/README.md": "# New\n" }, "Wiki");
  repo.git("merge", "-q", "--no-ff", "-m", "Join", "side");
  const { json, pages, text } = await ingest(repo, `git:range:${start}..`);
  expect(pages).toHaveLength(2);
  expect(text.match(/\+sideways/g)).toHaveLength(1);
  expect(json.warnings[0].message).toMatch(/only the wiki/);
});

test("git:diff has staged, unstaged and untracked changes, whatever Git's settings and environment", async () => {
  const repo = createProject({ ".gitattributes": "*.ts diff=odd\n", ".gitignore": "ignored\n" });
  repo.write({ "staged.ts": "staged\n" });
  repo.git("add", "staged.ts");
  repo.write({
    "src/retry.ts": "unstaged\n",
    "-new.ts": "untracked\n",
    ignored: "HIDDEN\n",
    ".env": "HIDDEN\n",
  });
  symlinkSync("ignored", repo.path("link"));
  for (const key of ["diff.odd.textconv", "diff.odd.command", "diff.external"])
    repo.git("config", key, "false");
  repo.git("config", "color.ui", "always");
  repo.git("config", "diff.noprefix", "true");
  const other = createRepo();
  const env = { GIT_DIR: other.path(".git"), GIT_INDEX_FILE: other.path(".git/index") };

  const staged = await ingest(repo, "git:diff:staged", env);
  expect(staged.text.match(/^\+\w+$/gm)).toEqual(["+staged"]);
  const { text } = await ingest(repo, "git:diff", env);
  for (const expected of ["+unstaged", "+untracked", "`link` (link)", head(repo)])
    expect(text).toContain(expected);
  expect(text).not.toMatch(/HIDDEN|\[3\dm/);
});

test("a first commit is read, but the end of a shallow clone is not taken for one", async () => {
  const repo = createProject();
  repo.commit({ "a.ts": "a\n" });
  const clone = createFolder();
  clone.git("clone", "-q", "--depth=1", `file://${repo.dir}`, ".");
  expect((await ingest(clone, "git:commit:HEAD")).json.error.message).toContain("shallow");
  expect((await ingest(repo, "git:commit:HEAD~")).text).toContain("+export const MAX_ATTEMPTS");
});

test("a large commit is split between files, and one patch that is too large is refused", async () => {
  const repo = createProject();
  const lines = `${"word ".repeat(200)}\n`.repeat(1700);
  repo.commit({ "a.txt": `${lines}end of a\n`, "b.txt": `${lines}end of b\n` });
  const { pages } = await ingest(repo, "git:commit:HEAD");
  expect(pages.map((page) => page.match(/^\+end of .$/gm)).sort()).toEqual([["+end of a"], ["+end of b"]]);
  repo.commit({ "c.txt": lines + lines });
  const { json } = await ingest(repo, "git:commit:HEAD");
  expect(json.error).toMatchObject({ code: "input-too-large", message: expect.stringContaining("c.txt") });
});

test.each([
  ["git:diff", "input-empty"],
  ["git:range:HEAD..HEAD", "input-empty"],
  ["git:range:HEAD...HEAD", "usage"],
  ["git:commit:--all", "input-not-found"],
  ["git:commit:HEAD:note.md", "input-not-found"],
  ["git:range:--output=made..HEAD", "input-not-found"],
])("%s is %s, and changes nothing", async (input, code) => {
  const repo = createProject();
  expect((await ingest(repo, input)).json.error.code).toBe(code);
  expect(repo.git("status", "--porcelain")).toBe("");
});
