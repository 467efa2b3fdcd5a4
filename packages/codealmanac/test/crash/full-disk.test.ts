import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { bin } from "../../../../test-support/cli.js";
import { createFolder } from "../../../../test-support/repo.js";
import { callsOf, clone, createProposal, expectSettled, killed, READ, sweep, withFault } from "./scene.js";

const APPLY = ["runs", "apply", "--json"];

const proposal = await createProposal();

test("the disk fills at each write of an apply, which tells the truth", async () => {
  const calls = await callsOf(proposal, APPLY, /^(writeFile|appendFile|mkdir)(?!.*blobs\/)/);
  const outcomes = await sweep(calls, async (full) => {
    const repo = clone(proposal);
    const { code, stderr, json } = await withFault(repo, APPLY, { full });
    const outcome = await expectSettled(repo);
    if (code !== 0) expect(stderr).toMatch(/no space left/);
    expect(json.error?.code).not.toBe("unexpected");
    // A failure after the pages have landed must not read as if they had not.
    if (outcome === "after, done")
      expect(json.status ?? json.error.code).toMatch(/^(done|apply-unfinished)$/);
    else expect(code).toBe(1);
    return outcome;
  });
  expect(outcomes).toEqual(["after, done", "before, proposed"]);
}, 600_000);

test("a command that cannot recover says so, and a later one recovers", async () => {
  const repo = await killed(proposal, APPLY, "^rename .*gone.md");
  for (const full of [0, 5]) {
    const read = await withFault(repo, READ, { full });
    expect(read).toMatchObject({ code: 0, stderr: expect.stringMatching(/partly written.*no space left/) });
    expect(await withFault(repo, APPLY, { full })).toMatchObject({
      code: 1,
      json: { error: { code: "apply-unfinished" } },
    });
  }
  expect(await expectSettled(repo)).toBe("after, done");
});

const UNSHARE = ["--map-root-user", "--mount"];
const canMount =
  spawnSync("unshare", [...UNSHARE, "mount", "-t", "tmpfs", "none", createFolder().dir]).status === 0;

/** Runs the CLI on a copy of `repo`, on a real disk with `free` KiB left, and brings out what it leaves. */
function onSmallDisk(repo, free, args) {
  const [disk, result] = [createFolder(), createFolder()];
  const script = `set -e; disk=$1 repo=$2 result=$3 free=$4; shift 4
    mount -t tmpfs -o size=2m none "$disk"; cp -R "$repo" "$disk/repo"; cd "$disk/repo"
    head -c $((free * 1024)) /dev/zero > ../spare; cat /dev/zero > ../filler 2>/dev/null || rm ../spare
    "$@" 2>&1 || true
    cp -R . "$result"`;
  const command = ["sh", "-c", script, "sh", disk.dir, repo.dir, result.dir, String(free)];
  const said = execFileSync("unshare", [...UNSHARE, ...command, process.execPath, bin, ...args]);
  return { result, said: said.toString() };
}

test.runIf(canMount)("on a real disk that is full, or nearly", async () => {
  const outcomes = [];
  for (const free of [0, 24, 48, 512]) {
    const { result, said } = onSmallDisk(proposal, free, APPLY);
    const outcome = await expectSettled(result);
    if (outcome !== "after, done") expect(said).toMatch(/no space left/i);
    outcomes.push(outcome);
  }
  expect(new Set(outcomes)).toEqual(new Set(["before, proposed", "after, done"]));

  const { result, said } = onSmallDisk(await killed(proposal, APPLY, "^rename .*gone.md"), 0, READ);
  expect(said).toMatch(/partly written.*no space left/);
  expect(await expectSettled(result)).toBe("after, done");
});
