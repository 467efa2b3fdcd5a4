import { expect, test } from "vitest";
import createHarness from "../src/index.js";
import { fakeClaude, recorded, request } from "./fake-claude.js";

test.each([
  ["api-key", "an API key (from ANTHROPIC_API_KEY)"],
  ["subscription", "your Claude subscription (max)"],
  ["bedrock", "your cloud provider (Amazon Bedrock)"],
  ["vertex", "your cloud provider (Google Vertex AI)"],
  ["auth-token", "the owner of your token"],
])("ready, with the version and who pays (%s)", async (name, payer) => {
  expect(await fakeClaude({ auth: recorded(`auth-status-${name}`) }).check()).toEqual({
    ready: true,
    message: expect.stringContaining(`Claude Code 2.1.358; runs are billed to ${payer}`),
  });
});

test("a key wins over a subscription", async () => {
  const status = {
    ...JSON.parse(recorded("auth-status-subscription").stdout),
    apiKeySource: "ANTHROPIC_API_KEY",
  };
  const { message } = await fakeClaude({ auth: { stdout: JSON.stringify(status) } }).check();
  expect(message).toContain("an API key (from ANTHROPIC_API_KEY), not to your subscription");
});

test("a missing command says how to install it, in a check and in a run", async () => {
  const adapter = createHarness({ command: "no-such-claude" });
  const hint = expect.stringContaining("npm install -g @anthropic-ai/claude-code");
  expect(await adapter.check()).toEqual({
    ready: false,
    message: expect.stringContaining("not installed"),
    hint,
  });
  expect(await adapter.run(request())).toMatchObject({
    status: "failed",
    output: "no-such-claude was not found",
    hint,
  });
});

test.each(["2.0.76", "2.1.9"])("%s is too old, and is never asked `auth status`", async (version) => {
  const claude = fakeClaude({ version: { stdout: `${version} (Claude Code)\n` } });
  expect(await claude.check()).toEqual({
    ready: false,
    message: expect.stringContaining(`${version} is too old`),
    hint: expect.stringContaining("claude update"),
  });
  expect(claude.calls().map((call) => call.args)).toEqual([["--version"]]);
});

test("logged out says how to log in", async () => {
  expect(await fakeClaude({ auth: recorded("auth-status-logged-out") }).check()).toEqual({
    ready: false,
    message: "Claude Code 2.1.358 is not logged in",
    hint: expect.stringContaining("claude auth login"),
  });
});

test.each(["version", "auth"])("a broken answer is not ready, and is shown (%s)", async (question) => {
  const readiness = await fakeClaude({ [question]: { stderr: "it broke", exitCode: 1 } }).check();
  expect(readiness).toMatchObject({
    ready: false,
    message: expect.stringContaining("no usable answer: it broke"),
  });
});

test("the default export makes a confined adapter, and refuses a bad option", () => {
  expect(createHarness()).toMatchObject({ contractVersion: 1, name: "claude", confined: true });
  expect(() => createHarness({ command: 7 })).toThrow("`command`");
});
