import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { findProgram, runGit, streamGit } from "../src/index.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

/** An alias whose child holds Git's pipes, and writes to them until they are closed. */
const ENDLESS = ["-c", "alias.endless=!yes", "endless"];

test("every byte goes in and comes out unchanged", async () => {
  const { dir } = createRepo();
  const input = String.fromCharCode(...Array(256).keys()).repeat(2000);
  const id = await runGit(dir, ["hash-object", "-w", "--stdin"], { input });
  expect((await runGit(dir, ["cat-file", "blob", id.trim()])) === input).toBe(true);
});

test("Git is stopped by a throw from the receiver, by the signal and by the deadline", async () => {
  const { dir } = createRepo();
  const enough = new Error("enough");
  const receive = vi.fn(() => {
    throw enough;
  });
  await expect(streamGit(dir, ENDLESS, {}, receive)).rejects.toBe(enough);
  expect(receive).toHaveBeenCalledExactlyOnceWith(expect.any(Buffer));

  const stop = new AbortController();
  await expect(streamGit(dir, ENDLESS, { signal: stop.signal }, () => stop.abort(enough))).rejects.toBe(
    enough,
  );

  await expect(streamGit(dir, ENDLESS, { deadlineMs: 20 }, () => {})).rejects.toMatchObject({
    code: "git-failed",
    message: expect.stringMatching(/^git endless failed .* took over 0.02 seconds/),
  });
});

test("each failure has its code", async () => {
  const [repo, folder] = [createRepo(), createFolder()];
  const codeOf = (...args) => runGit(...args).catch((error) => error.code);
  expect(await codeOf(folder.dir, ["status"])).toBe("not-a-repository");
  expect(await codeOf(folder.path("absent"), ["status"])).toBe("not-a-repository");
  expect(await codeOf(repo.dir, ["status"], { env: { PATH: folder.dir } })).toBe("git-missing");
  expect(await codeOf(repo.dir, ["status", "a\0b"])).toBe("git-failed");
  expect(await codeOf(repo.dir, ["config", "no.such"], { allowExit: 1 })).toBe("");
  await expect(
    runGit(repo.dir, ["cat-file", "-p", "absent"], { input: "x".repeat(1e6) }),
  ).rejects.toMatchObject({
    code: "git-failed",
    cause: { exitCode: 128, stderr: expect.any(Uint8Array) },
  });
});

test("a repository's own git is never started, even when PATH names the current folder", async () => {
  const repo = createRepo({ git: "#!/bin/sh\necho impostor\n" });
  chmodSync(repo.path("git"), 0o755);
  vi.stubEnv("PATH", [".", "", process.env.PATH].join(delimiter));
  expect(await runGit(repo.dir, ["--version"])).toMatch(/^git version/);
});

test("by the rules of Windows, a program is found only in PATH, with one of the given endings", () => {
  const folder = createFolder({ "repo/git.EXE": "", "shims/git.CMD": "", "real/git.EXE": "" });
  for (const file of ["repo/git.EXE", "shims/git.CMD", "real/git.EXE"]) chmodSync(folder.path(file), 0o755);
  vi.stubGlobal("process", { ...process, platform: "win32", cwd: () => folder.path("repo") });
  const Path = [".", folder.path("shims"), folder.path("real")].join(delimiter);
  expect(findProgram("git", { Path, PATHEXT: ".EXE" })).toBe(folder.path("real/git.EXE"));
  expect(findProgram("git", { Path })).toBe(folder.path("shims/git.CMD"));
});
