import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { attempt, freshClone, installTimeout, run } from "./installs/user.js";

vi.setConfig({ testTimeout: installTimeout });
const clone = freshClone();

test("the demo installs, builds, ingests and finds its note, and says that it uses verbatim", async () => {
  const output = await run(clone.dir, "npm", "run", "demo");
  expect(output).toContain("uses the verbatim harness");
  expect(output.split("$ codealmanac search")[1]).toContain("Retry policy for charges");
  expect(clone.git("status", "--porcelain")).toBe("");
  expect(readdirSync(clone.path("node_modules/.pnpm")).join("\n")).not.toContain("claude-code");
});

test("the demo fails when the agent that it was asked for is not ready", async () => {
  const { code, stdout, stderr } = await attempt(
    clone.dir,
    "npm",
    "run",
    "demo",
    "--",
    "--harness",
    "claude",
  );
  expect(code).toBe(1);
  expect(stdout).toContain("--harness claude");
  expect(stdout).not.toContain("uses the verbatim harness");
  expect(stderr).toMatch(/claude/i);
});

test.each([
  ["demo", ["--harnes", "claude"]],
  ["pack", []],
])("npm run %s shows its usage for the arguments %j", async (script, args) => {
  const { code, stderr } = await attempt(clone.dir, "npm", "run", script, "--", ...args);
  expect(code).toBe(2);
  expect(stderr).toContain(`Usage: npm run ${script}`);
});
