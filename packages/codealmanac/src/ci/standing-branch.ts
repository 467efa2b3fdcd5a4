// The standing branch holds all that the job has paid for and the default branch lacks: pages, and the position.
//
//   no branch                      start from the default branch
//   a pull request is open, or     merge the default branch in
//     none was needed yet
//   its pull request was merged    start from the default branch again, keeping what was pushed after the merge
//   its pull request was closed    take its pages back with a commit, and keep the position
//
// Only the third case ever replaces the branch, and only if every commit on it was merged.

import { AlmanacError } from "@codealmanac/core";
import { rawPath } from "@codealmanac/git-snapshot";
import { gitWithLogin, hasOwnChanges, isNoteOrPosition, type JobClone, withoutConflicts } from "./clone.js";
import type { CiHost, WikiPull } from "./host.js";
import { SETTLED } from "./ledger.js";

export interface BranchJob {
  clone: JobClone;
  host: CiHost;
  branch: string;
}

export interface PreparedBranch {
  /** The default branch. */
  base: { name: string; commit: string };
  /** The commit that the standing branch has on the remote, if it exists. */
  tip?: string;
  /** HEAD does not descend from `tip`, all of which was merged. */
  replacesTip: boolean;
}

/** Leaves HEAD detached at the commit on which tonight's work belongs. It pushes nothing. */
export async function prepareBranch(job: BranchJob): Promise<PreparedBranch> {
  const { clone, host, branch } = job;
  const { moveHead } = clone;
  if (await hasOwnChanges(clone))
    throw new AlmanacError("ci-failed", "the clone has uncommitted changes, so the job leaves it alone");
  const pulls = await host.pulls();
  const { base, tip } = await fetchBranches(job);
  const last = pulls.some(({ state }) => state === "open") ? undefined : pulls[0];
  const ended = tip && last && (await endsOn(clone, last, tip, base.commit)) ? last : undefined;
  const replacesTip = ended?.state === "merged" && ended.head === tip;

  await moveHead("checkout", "--quiet", "--detach", tip && !replacesTip ? tip : base.commit);
  if (!tip || replacesTip) return { base, tip, replacesTip };
  const merge = (commit: string, message: string) =>
    withoutConflicts(
      clone,
      () => moveHead("merge", "--quiet", "--ff", "--message", message, commit),
      (paths) =>
        new AlmanacError("ci-conflict", `the branch ${branch} conflicts with ${base.name}`, {
          hint: `Merge ${base.name} into it and resolve the conflicts, or delete it to have its commits read again.`,
          paths,
        }),
    );
  // These are Git's own words for a merge, in which triage finds nothing to read.
  const mergeBase = `Merge branch '${base.name}' into ${branch}`;
  if (ended && !(await isSettled(clone, ended, tip))) {
    await moveHead("checkout", "--quiet", "--detach", ended.head);
    await settle(clone, ended, base.commit, mergeBase);
    await merge(tip, `Merge branch '${branch}'`);
  }
  await merge(base.commit, mergeBase);
  return { base, tip, replacesTip };
}

/** Asks the remote, since the runner may have checked out another branch, or an older commit while the job queued. */
async function fetchBranches({
  clone,
  host,
  branch,
}: BranchJob): Promise<Pick<PreparedBranch, "base" | "tip">> {
  const { url } = host.remote;
  const [folder] = branch.split("/");
  const listing = await gitWithLogin(clone, host, [
    "ls-remote",
    "--symref",
    url,
    "HEAD",
    `refs/heads/${branch}`,
    `refs/heads/${folder}`,
  ]);
  // The push would fail only after the night had been paid for.
  if (folder !== branch && listing.includes(`\trefs/heads/${folder}\n`))
    throw new AlmanacError(
      "ci-failed",
      `Git cannot create the branch ${branch} beside the branch ${folder}`,
      {
        hint: `Rename or delete the branch ${folder}. Nothing was spent.`,
      },
    );
  const name = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
  if (!name) throw new AlmanacError("ci-failed", "the remote names no default branch");
  const fetch = async (head: string) => {
    await gitWithLogin(clone, host, ["fetch", "--quiet", "--no-tags", url, `refs/heads/${head}`]);
    return clone.git("rev-parse", "FETCH_HEAD");
  };
  const base = { name, commit: await fetch(name) };
  return { base, tip: listing.includes(`\trefs/heads/${branch}\n`) ? await fetch(branch) : undefined };
}

/** Whether the branch still has the pull request's commits, and the default branch does not have them as they are. */
async function endsOn({ git }: JobClone, { head }: WikiPull, tip: string, base: string): Promise<boolean> {
  return (await git("rev-list", tip, `^${base}`)).split("\n").some((commit) => commit && commit === head);
}

async function isSettled({ git }: JobClone, { head }: WikiPull, tip: string): Promise<boolean> {
  return (await git("rev-list", `--grep=^${SETTLED}${head}$`, tip, `^${head}`)) !== "";
}

/** Commits on the pull request's last commit, so that nothing of it is proposed a second time. */
async function settle(clone: JobClone, pull: WikiPull, base: string, mergeMessage: string) {
  const { git, moveHead } = clone;
  const isMerged = pull.state === "merged";
  if (isMerged) {
    // A squash or a rebase has made other commits of these, so Git must be told that the default branch has them.
    const parents = ["-p", pull.head, "-p", base];
    await moveHead(
      "checkout",
      "--quiet",
      await git("commit-tree", ...parents, "-m", mergeMessage, `${base}^{tree}`),
    );
  } else await takePagesBack(clone, await git("merge-base", pull.head, base));
  const subject = isMerged ? "Go on after the wiki's merged update" : "Take back the wiki's closed update";
  await git("commit", "--quiet", "--allow-empty", "-m", subject, "-m", `${SETTLED}${pull.head}`);
}

/** Stages the pages as they were at `fork`. The position and the removal of notes stay, or both would be paid for again. */
async function takePagesBack(clone: JobClone, fork: string): Promise<void> {
  const changed = (await clone.git("diff", "--name-only", "--no-renames", "-z", fork, "HEAD")).split("\0");
  const paths = changed.filter(
    (path) => path && !(path.startsWith(`${clone.wiki}/`) && isNoteOrPosition(clone, path)),
  );
  if (paths.length === 0) return;
  const args = [
    "restore",
    `--source=${fork}`,
    "--staged",
    "--worktree",
    "--pathspec-from-file=-",
    "--pathspec-file-nul",
  ];
  await clone.raw(args, { input: rawPath.fromText(paths.join("\0")) });
}
