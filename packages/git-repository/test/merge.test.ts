import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createGitRepository } from "../src/index.js";

afterEach(() => vi.unstubAllEnvs());

async function merge(...texts) {
  const [base, ours, theirs] = texts.map((text) => Buffer.from(text, "latin1"));
  const { bytes, conflicted } = await createGitRepository().merge({ base, ours, theirs });
  return [bytes.toString("latin1"), conflicted];
}

test("keeps bytes that are not UTF-8, CRLF and a missing last newline", async () => {
  expect(await merge("a\r\nb\r\nc", "\xff\r\nb\r\nc", "a\r\nb\r\n\xe9")).toEqual([
    "\xff\r\nb\r\n\xe9",
    false,
  ]);
});

test("marks a conflict the same way whatever the user's settings", async () => {
  const repo = createRepo();
  repo.git("config", "merge.conflictStyle", "diff3");
  vi.stubEnv("TMPDIR", repo.dir);
  vi.stubEnv(
    "GIT_CONFIG_GLOBAL",
    createFolder({ c: "[merge]\nconflictStyle = diff3\n" }, repo.dir).path("c"),
  );
  vi.stubEnv("GIT_CONFIG_PARAMETERS", "'merge.conflictstyle=diff3'");
  expect(await merge("a\n", "b\n", "c\n")).toEqual([
    "<<<<<<< yours\nb\n=======\nc\n>>>>>>> the agent's\n",
    true,
  ]);
});

test("more conflicts than an exit status can count", async () => {
  const text = (word) =>
    Array.from({ length: 256 }, (_, n) => `${word}\n${`same ${n}\n`.repeat(5)}`).join("");
  const [merged, conflicted] = await merge(text("a"), text("b"), text("c"));
  expect([merged.match(/<<<<<<< yours/g).length, conflicted]).toEqual([256, true]);
});

test("binary content gives ours", async () => {
  expect(await merge("a\n", "b\n", "a\n\0")).toEqual(["b\n", true]);
});
