import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pretendPlatform } from "../../../test-support/platform.js";
import { createFolder } from "../../../test-support/repo.js";
import { liveClaim, takeLock } from "../src/project/store/lock.js";

afterEach(() => vi.useRealTimers());

const AN_HOUR_AGO = () => new Date(Date.now() - 3_600_000);
const contend = (dir) => takeLock(dir, { purpose: "another run", once: true });

/** A claim that nobody renews, in the name of the process `pid`. */
async function claimOf(pid, touched = new Date()) {
  const { dir } = createFolder();
  const { claim, release } = await takeLock(dir, { purpose: "a run" });
  const text = readFileSync(claim, "utf8").replace(/"pid": ?\d+/, `"pid": ${pid}`);
  release();
  writeFileSync(claim, text);
  utimesSync(claim, touched, touched);
  return { dir, claim };
}

describe.each(["darwin", "win32"])("by the rules of %s", (platform) => {
  test("a silent claim is cleared although another process has its pid", async () => {
    pretendPlatform(platform);
    const { dir, claim } = await claimOf(process.ppid, AN_HOUR_AGO());
    expect(liveClaim(claim)).toBeUndefined();
    vi.useFakeTimers({ toFake: ["Date"] });
    const taken = contend(dir);
    vi.advanceTimersByTime(10_000);
    (await taken).release();
    expect(existsSync(claim)).toBe(false);
  });

  test("a holder that renews its claim after the machine has slept keeps the lock", async () => {
    pretendPlatform(platform);
    const { dir, claim } = await claimOf(process.ppid, AN_HOUR_AGO());
    const taken = contend(dir);
    await new Promise(setImmediate);
    utimesSync(claim, new Date(), new Date());
    await expect(taken).rejects.toMatchObject({ code: "locked" });
  });

  test("a fresh claim is dead as soon as no process has its pid", async () => {
    const { pid } = spawnSync("true");
    pretendPlatform(platform);
    expect(liveClaim((await claimOf(pid)).claim)).toBeUndefined();
  });
});

test("on Linux, the start of the process decides, however long the claim has been silent", async () => {
  expect(liveClaim((await claimOf(process.pid, AN_HOUR_AGO())).claim)).toMatchObject({ purpose: "a run" });
  expect(liveClaim((await claimOf(process.ppid)).claim)).toBeUndefined();
});
