import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import createHarness from "../src/index.js";
import { fakeCodex, recorded } from "./fake-codex.js";

test("a success gives the last words, short progress and no cost", async () => {
  const codex = fakeCodex();
  const progress = [];
  const result = await codex.run({ onProgress: (line) => progress.push(line), env: { MARK: "set" } });
  expect(result).toEqual({ status: "succeeded", output: "Wrote one page.", warnings: [] });
  expect(progress).toEqual([
    "Running cat src/a.js",
    "Writing .almanac/pages/a.md",
    "Running cat missing.txt",
  ]);
  expect(codex.exec()).toMatchObject({ prompt: "Write.", mark: "set" });
});

test("one failed patch does not fail the run, and a notice becomes a warning", async () => {
  expect((await fakeCodex({ exec: recorded("edit-move-delete") }).run()).status).toBe("succeeded");
  expect(await fakeCodex({ exec: recorded("unknown-model") }).run()).toMatchObject({
    status: "succeeded",
    warnings: [{ message: expect.stringContaining("Model metadata") }],
  });
});

test.each([
  ["401", 1, "auth", "Incorrect API key"],
  ["429", 1, "rate-limit", "Too Many Requests"],
  ["429-quota", 1, "rate-limit", "Quota exceeded"],
  ["429-usage-limit", 1, "rate-limit", "try again at 12:00 PM"],
  ["unreachable", 1, undefined, "Connection failed"],
  ["sandbox-broken", 0, undefined, "sandbox cannot start: bwrap"],
  ["sigterm", 1, undefined, "did not finish"],
  ["sigterm", 0, undefined, "did not finish"],
  ["success", 3, undefined, "status 3"],
])("%s with exit code %i is a failure", async (name, exitCode, reason, words) => {
  const result = await fakeCodex({ exec: recorded(name, exitCode) }).run();
  expect(result).toMatchObject({ status: "failed", output: expect.stringContaining(words) });
  expect(result.reason).toBe(reason);
});

test.each([
  ["a broken sandbox", { sandbox: { exitCode: 1 } }, {}, "sandbox cannot start"],
  ["a prompt over the limit", {}, { prompt: "x".repeat(2 ** 20 + 1) }, "prompt is too long"],
])("%s is refused before the model is asked", async (_, replies, request, words) => {
  const codex = fakeCodex(replies);
  expect(await codex.run(request)).toMatchObject({
    status: "failed",
    output: expect.stringContaining(words),
  });
  expect(codex.exec()).toBeUndefined();
});

test("the prompt's limit counts characters", async () => {
  expect((await fakeCodex().run({ prompt: "🙂".repeat(2 ** 20) })).status).toBe("succeeded");
});

test("a wiki that is a link is refused", async () => {
  const codex = fakeCodex();
  symlinkSync(createFolder().dir, codex.project.path(".almanac"));
  expect(await codex.run()).toMatchObject({ status: "failed", output: expect.stringContaining("link") });
});

test("a cancel clears the sandbox's empty folders, and no others", async () => {
  const folders = [".almanac/.git", ".almanac/.codex", ".almanac/.aws/full"];
  const codex = fakeCodex({ exec: { ...recorded("sigterm"), folders, stay: true } });
  mkdirSync(codex.project.path(".almanac/.agents"), { recursive: true });
  const stop = new AbortController();
  const result = await codex.run({ signal: stop.signal, onProgress: () => stop.abort() });
  expect(result.status).toBe("cancelled");
  expect(readdirSync(codex.project.path(".almanac")).sort()).toEqual([".agents", ".aws"]);
});

test("the wiki's name, the model and extra settings stay text", async () => {
  const codex = fakeCodex({}, { config: { "a.b": { c: ['"', 1, true] } } });
  await codex.run({ wikiDir: 'docs/my "wiki"', model: "--trust" });
  expect(codex.exec().args).toEqual(
    expect.arrayContaining([
      "--ignore-user-config",
      'a.b={"c"=["\\"",1,true]}',
      'permissions.almanac.filesystem={":root"="read",":workspace_roots"={"docs/my \\"wiki\\""="write"}}',
      "--model=--trust",
    ]),
  );
});

test.each([
  [{ command: "" }, "command"],
  [{ userconfig: true }, "userconfig"],
  [{ config: { "a=b": 1 } }, "not the name"],
  [{ config: { sandbox_mode: "workspace-write" } }, "config.sandbox_mode"],
])("the options %j are refused", (options, words) => {
  expect(() => createHarness(options)).toThrow(words);
});
