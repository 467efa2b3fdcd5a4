import { expect, onTestFinished, test, vi } from "vitest";
import { pretendPlatform } from "../../../test-support/platform.js";
import { probeArguments } from "../src/launch/probe-arguments.js";
import { fakeCodex } from "./fake-codex.js";

const loggedOut = { login: { stderr: "Not logged in", exitCode: 1 } };

function check({ replies, options, key }) {
  vi.stubEnv("CODEX_API_KEY", key);
  onTestFinished(() => vi.unstubAllEnvs());
  return fakeCodex(replies, options).check();
}

test.each([
  ["an API key (from `codex login`)", {}],
  ["an API key (from CODEX_API_KEY)", { replies: loggedOut, key: "dummy" }],
  ["your provider (local)", { replies: loggedOut, options: { config: { model_provider: "local" } } }],
  ["the provider in your Codex config", { replies: loggedOut, options: { userConfig: true } }],
])("ready, and billed to %s", async (payer, setup) => {
  expect(await check(setup)).toEqual({ ready: true, message: `Codex 0.177.3; runs are billed to ${payer}` });
});

test.each([
  ["not installed", { options: { command: "/no/such/codex" } }],
  ["gave no version", { replies: { version: { stdout: "something else" } } }],
  ["too old", { replies: { version: { stdout: "codex-cli 0.99.0" } } }],
  ["not logged in", { replies: loggedOut }],
  ["gave no login", { replies: { login: { stderr: "bad key sk-dummy", exitCode: 1 } } }],
  [
    "config.toml",
    { replies: { login: { stderr: "Error loading configuration: config.toml", exitCode: 1 } } },
  ],
  ["sandbox cannot start", { replies: { sandbox: { exitCode: 1 } } }],
])("not ready: %s", async (words, setup) => {
  const readiness = await check(setup);
  expect(readiness).toEqual({
    ready: false,
    message: expect.stringContaining(words),
    hint: expect.any(String),
  });
  expect(readiness.message).not.toContain("sk-");
});

test.each([
  ["darwin", ["true"]],
  ["win32", ["D:\\Win\\System32\\cmd.exe", "/d", "/c", "exit", "0"]],
])("on %s, the sandbox is probed with a program that the system has", (platform, program) => {
  pretendPlatform(platform);
  vi.stubEnv("SystemRoot", "D:\\Win");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(probeArguments()).toEqual(["sandbox", "-P", ":read-only", "--", ...program]);
});
