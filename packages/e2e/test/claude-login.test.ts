import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createClaudeProject } from "../support/claude.js";

const noKey = { env: { ANTHROPIC_API_KEY: undefined } };

test.each([
  ["apiKeyHelper", { apiKeyHelper: "echo dummy-from-settings" }],
  ["env", { env: { ANTHROPIC_API_KEY: "dummy-from-settings" } }],
])("a login kept in the user's settings works (%s)", async (_name, settings) => {
  const { cli, sandbox, asked } = await createClaudeProject([], noKey);
  sandbox.home.write({ ".claude/settings.json": JSON.stringify(settings) });

  expect((await cli("doctor")).stdout).toContain("billed to an API key");
  expect((await cli("ingest", "note.md")).json.status).toBe("done");

  expect(asked().map((request) => request.key)).toEqual(["dummy-from-settings"]);
  expect(readdirSync(sandbox.temp.dir).filter((name) => name.startsWith("codealmanac-claude"))).toEqual([]);
});

test("doctor says that a key wins over a subscription, and so it does", async () => {
  const { cli, sandbox, asked } = await createClaudeProject([]);
  const claudeAiOauth = {
    accessToken: "dummy-token",
    expiresAt: Date.now() + 86_400_000,
    scopes: ["user:inference"],
    subscriptionType: "max",
  };
  sandbox.home.write({ ".claude/.credentials.json": JSON.stringify({ claudeAiOauth }) });

  expect((await cli("doctor")).stdout).toContain("billed to an API key (from ANTHROPIC_API_KEY)");
  await cli("ingest", "note.md");
  expect(asked().map((request) => request.key)).toEqual(["dummy"]);
});

test("logged out, nothing is sent and the fix is named", async () => {
  const { cli, asked } = await createClaudeProject([], noKey);

  const run = await cli("ingest", "note.md");

  expect(run.code).toBe(1);
  expect(run.json.error.code).toBe("harness-not-ready");
  expect(run.json.error.message).toContain("not logged in");
  expect(run.json.error.hint).toContain("claude auth login");
  expect(asked()).toEqual([]);
});

test("a rejected key fails the run, with the cause and the fix", async () => {
  const turns = [{ status: 401, message: "invalid x-api-key", repeat: true }];
  const { cli, repo } = await createClaudeProject(turns, { env: { CLAUDE_CODE_MAX_RETRIES: "0" } });

  const run = await cli("ingest", "note.md");

  expect(run.code).toBe(1);
  expect(run.json).toMatchObject({ status: "failed", error: { code: "harness-failed" } });
  expect(run.json.error.message).toContain("Invalid API key");
  expect(run.json.error.hint).toContain("claude auth status");
  expect(repo.git("status", "--porcelain")).toBe("");
});
