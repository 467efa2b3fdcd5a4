import { describe, expect, test } from "vitest";
import { createAcpProject } from "../support/acp.js";
import { page } from "../support/project.js";

describe.each([
  ["gemini", "gemini-2.5-pro", "GEMINI_API_KEY"],
  ["opencode", "chosen", "opencode auth login"],
])("%s", { timeout: 180_000 }, (name, model, login) => {
  test("writes a page that search finds, and cannot change a source file", async () => {
    const writes = [
      { path: "src/retry.ts", content: "export const attempts = 4;\n" },
      { path: ".almanac/pages/retries.md", content: page("Retries", "The gateway bans a fourth attempt.") },
    ];
    const { ingest, cli, repo, sandbox } = await createAcpProject(name, { writes });

    const run = await ingest();

    expect(run.json, run.stdout).toMatchObject({ status: "done", harness: name });
    expect(run.json.warnings).toContainEqual({
      code: "tool-denied",
      message: "refused the agent's edit outside .almanac/: src/retry.ts",
    });
    expect(repo.git("status", "--porcelain", "--", ".", ":!.almanac")).toBe("");
    expect((await cli("search", "gateway")).stdout).toContain("retries");
    expect(sandbox.requests.map((request) => request.model)).toEqual([model, model, model]);
    expect(sandbox.processes()).toEqual([]);
  });

  test.each([
    ["a rejected key", 401, "Incorrect API key provided", "auth", login],
    ["a rate limit", 429, "Rate limit reached", "rate-limit", "limit to reset"],
  ])("reports %s as such", async (_what, status, message, reason, hint) => {
    const { ingest, repo, sandbox } = await createAcpProject(name, { error: { status, message } });

    const run = await ingest();

    expect(run.code).toBe(1);
    expect(run.json, run.stdout).toMatchObject({
      status: "failed",
      reason,
      error: { hint: expect.stringContaining(hint) },
    });
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(sandbox.processes()).toEqual([]);
  });
});
