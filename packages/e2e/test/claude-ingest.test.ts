import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createClaudeProject, page, write } from "../support/claude.js";

const PAGE = ".almanac/pages/retry-policy.md";
const content = page("Retry policy", "The gateway bans a fourth attempt: see [[src/retry.ts]].");
const read = (path) => ({ tool: "Read", input: { file_path: path } });

test.each([
  ["json", []],
  ["stream-json", ["--progress"]],
])("a note becomes a page that search finds (%s)", async (format, flags) => {
  const turns = [read("{{cwd}}/src/retry.ts"), write(PAGE, content), { text: "Wrote one page." }];
  const { cli, repo, asked, sandbox } = await createClaudeProject(turns);
  expect((await cli("list")).json).toHaveLength(1);
  expect((await cli("search", "gateway")).json).toEqual([]);

  const run = await cli("ingest", "note.md", ...flags);

  expect(run.json, run.stderr).toMatchObject({
    status: "done",
    harness: "claude",
    summary: "Wrote one page.",
    changes: [{ path: PAGE, kind: "added" }],
    warnings: [],
  });
  expect(run.code).toBe(0);
  expect(run.json.costUsd).toBeGreaterThan(0);
  expect(run.stderr.includes("Reading src/retry.ts")).toBe(format === "stream-json");
  expect(repo.read(PAGE)).toBe(content);
  expect((await cli("list")).json).toHaveLength(2);
  expect((await cli("search", "gateway")).json).toMatchObject([{ id: "retry-policy" }]);
  expect((await cli("runs")).json).toMatchObject([{ id: run.json.id, status: "done" }]);

  const [first, second] = asked();
  expect(first.cwd).not.toBe(repo.dir);
  expect(first.body.tools.map((tool) => tool.name).sort()).toEqual(["Edit", "Glob", "Grep", "Read", "Write"]);
  expect(JSON.stringify(second.body.messages)).toContain("attempts = 3");
  expect(sandbox.processes()).toEqual([]);
});

test("a write to src/ fails the run, and the user's tree is untouched", async () => {
  const { cli, repo } = await createClaudeProject([write(PAGE, content), write("src/retry.ts", "changed\n")]);

  const run = await cli("ingest", "note.md");

  expect(run.json).toMatchObject({
    status: "failed",
    error: { code: "outside-change", paths: ["src/retry.ts"] },
  });
  expect(run.code).toBe(1);
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
});

test("the agent stays in its copy, even when the user's settings allow every edit", async () => {
  const outside = createFolder({ "private.txt": "not for the model" });
  const { cli, sandbox, asked } = await createClaudeProject([
    { tool: "Write", input: { file_path: outside.path("new.txt"), content: "the content" } },
    read(outside.path("private.txt")),
    write(PAGE, content),
  ]);
  const settings = { model: "sonnet", permissions: { allow: ["Edit", "Write", "Read"] } };
  sandbox.home.write({ ".claude/settings.json": JSON.stringify(settings) });

  const run = await cli("ingest", "note.md");

  expect(run.json.status).toBe("done");
  expect(run.json.warnings.map((warning) => warning.code)).toEqual(["tool-denied", "tool-denied"]);
  expect(run.stdout).not.toContain("the content");
  expect(outside.has("new.txt")).toBe(false);
  expect(JSON.stringify(asked())).not.toContain("not for the model");
  expect(asked()[0].body.model).toContain("sonnet");
});

test("a repository's hook does not run, though plain `claude -p` runs it", async () => {
  const mark = createFolder().path("hook-ran");
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch '${mark}'` }] }] };
  const files = { ".claude/settings.json": JSON.stringify({ hooks }) };
  const { cli, repo, sandbox } = await createClaudeProject([write(PAGE, content)], { files });

  expect((await cli("ingest", "note.md")).json.status).toBe("done");
  expect(existsSync(mark)).toBe(false);

  await sandbox.start("claude", ["-p"], { cwd: repo.dir, input: "Hello" }).done;
  expect(existsSync(mark)).toBe(true);
});
