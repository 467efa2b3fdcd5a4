import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { fakeClaude, recorded } from "./fake-claude.js";

const success = recorded("json-success");
const replay = (run, request = {}) => fakeClaude({ run }).run(request);

test.each([
  ["json-success", "succeeded", "Wrote one page."],
  ["json-verbose-array", "succeeded", "Done."],
  ["json-sigint", "cancelled", "interrupted"],
  ["json-sigterm", "cancelled", "stopped by a signal"],
  ["stream-sigterm", "cancelled", "stopped by a signal"],
])("%s is %s", async (name, status, output) => {
  expect(await replay(recorded(name))).toMatchObject({ status, output: expect.stringContaining(output) });
});

test.each([
  ["json-not-logged-in", "auth", "Not logged in", "claude auth login"],
  ["json-401", "auth", "Invalid API key", "Renew"],
  ["json-429", "rate-limit", "429", "few minutes"],
  ["json-529", "rate-limit", "529", "few minutes"],
  ["json-usage-limit", "rate-limit", "5-hour limit", "has reset"],
  ["stream-usage-limit", "rate-limit", "5-hour limit", "has reset"],
  ["json-max-budget", "budget", "maximum budget", "--max-cost"],
  ["json-credit-too-low", undefined, "Credit balance", "credit"],
  ["json-api-timeout", undefined, "timed out", "network"],
  ["json-connection-refused", undefined, "Connection refused", "network"],
  ["json-refusal", undefined, "safeguards", "Change the input"],
  ["json-prompt-too-long", undefined, "too long", "smaller inputs"],
  ["json-max-turns", undefined, "number of turns", "smaller inputs"],
  ["json-unknown-model", undefined, "(nope)", "--model"],
  ["json-slash-command", undefined, "never asked the model", "slash"],
  ["unknown-flag", undefined, "unknown option", "claude update"],
  ["empty-prompt", undefined, "status 1 and printed no result: Error", "claude update"],
  ["stdin-too-large", undefined, "10MB", "claude update"],
])("%s is a failure with reason %s", async (name, reason, output, hint) => {
  const result = await replay(recorded(name));
  expect(result.status).toBe("failed");
  expect(result.reason).toBe(reason);
  expect(result.output).toContain(output);
  expect(result.hint).toContain(hint);
});

test("the cost is reported however the run ends", async () => {
  expect((await replay(success)).costUsd).toBeCloseTo(0.0016, 6);
  expect((await replay(recorded("json-max-budget"))).costUsd).toBeCloseTo(0.8008, 6);
  expect((await replay(recorded("json-sigint"))).costUsd).toBeCloseTo(0.0008, 6);
});

test.each([
  ["All done!", "invalid JSON: All done!"],
  [success.stdout.slice(0, 80), "invalid JSON"],
  ['{"type":"result"}', "no result"],
  ["", "no result"],
])("exit 0 without an envelope is a failure: %s", async (stdout, output) => {
  expect(await replay({ stdout })).toMatchObject({
    status: "failed",
    output: expect.stringContaining(output),
  });
});

test("a success needs exit status 0", async () => {
  expect((await replay({ ...success, exitCode: 2 })).output).toContain("status 2 after it reported success");
});

test.each([
  ["after noise", { stdout: `a warning\n${success.stdout}` }],
  ["over several lines", { stdout: JSON.stringify(JSON.parse(success.stdout), null, 2) }],
  ["from a process that stays", { ...success, stay: true }],
])("an envelope counts %s", async (_how, run) => {
  expect(await replay(run)).toMatchObject({ status: "succeeded", output: "Wrote one page." });
});

test("the deadline stops a run", async () => {
  const result = await replay({ stay: true }, { signal: AbortSignal.timeout(1000) });
  expect(result).toMatchObject({ status: "cancelled", output: "Claude Code timed out and was stopped" });
});

test("tool calls become progress, and denied ones warnings", async () => {
  const lines = [];
  const result = await replay(recorded("stream-success"), { onProgress: (line) => lines.push(line) });
  expect(lines).toEqual([
    "Reading src/a.ts",
    "Searching for const",
    "Writing .almanac/pages/a.md",
    "Editing .almanac/pages/a.md",
    "Writing .git/x",
  ]);
  expect(result.status).toBe("succeeded");
  expect(result.warnings).toEqual([
    { code: "tool-denied", message: "the agent was kept from writing .git/x" },
  ]);
});

test("retries are shown, and a progress line is short and cannot drive the terminal", async () => {
  const call = { type: "tool_use", name: "Grep", input: { pattern: `\u001b[2Ja\nb${"c".repeat(500)}` } };
  const event = JSON.stringify({ type: "assistant", message: { content: [call] } });
  const lines = [];
  const stdout = `${event}\n${recorded("stream-529-default-retries").stdout}`;
  await replay({ stdout }, { onProgress: (line) => lines.push(line) });
  expect(lines[0]).toMatch(/^Searching for a bc{1,150}…$/);
  expect(lines[1]).toBe("Retrying the request, 1 of 10 (overloaded)");
});

test("changed files are relative to the request's folder, after a failure too", async () => {
  const repo = createRepo({ "top.ts": "", "app/a.md": "", "app/b.md": "" });
  repo.write({ "app/a.md": "dirty", "app/b.md": "dirty" });
  const files = { "a.md": "again", "new page.md": "new", "../top.ts": "changed" };
  const result = await replay({ ...recorded("json-max-budget"), files }, { cwd: repo.path("app") });
  expect(result.changedFiles.sort()).toEqual(["../top.ts", "a.md", "new page.md"]);
});

test("when Git cannot say what changed, that is a warning and not an empty list", async () => {
  const result = await replay(success, { cwd: createFolder().dir });
  expect(result).toMatchObject({ status: "succeeded", warnings: [{ code: "changes-unknown" }] });
  expect(result.changedFiles).toBeUndefined();
});

test.each([
  [["Read", "Grep"], false],
  [["Read", "Write"], undefined],
  [[], undefined],
])("with %j denied, editsDenied is %s", async (tools, expected) => {
  const denials = tools.map((tool) => ({ tool_name: tool, tool_input: { file_path: ".env" } }));
  const stdout = JSON.stringify({ ...JSON.parse(success.stdout), permission_denials: denials });
  expect((await replay({ stdout })).editsDenied).toBe(expected);
});
