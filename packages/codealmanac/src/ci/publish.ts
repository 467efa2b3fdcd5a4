import { AlmanacError } from "@codealmanac/core";
import { createSecretGuard } from "@codealmanac/secrets";
import { type PullFacts, summaryOf, withSummary } from "./body.js";
import { gitWithLogin, isNoteOrPosition, type JobClone, withoutConflicts } from "./clone.js";
import { type Night, nightMessage, readNights } from "./ledger.js";
import type { Handover } from "./night.js";
import { type BranchJob, type PreparedBranch, prepareBranch } from "./standing-branch.js";

/** A push fails if someone has pushed since our fetch. The next try builds on their commit. */
const PUSH_TRIES = 3;

export interface Published {
  pushed: boolean;
  /** The address of the open pull request, if there is one. */
  url?: string;
}

/** Puts the night's work on the standing branch as that is now, and sees to its pull request. */
export async function publish(job: BranchJob, handover: Handover): Promise<Published> {
  const { clone, host } = job;
  const { prepared, pushed } = await commitAndPush(job, handover);
  const facts = await factsOf(clone, prepared);
  const summary = summaryOf(facts);
  // The body is read last, so that a reviewer has next to no time in which to change it unseen.
  const open = (await host.pulls()).find(({ state }) => state === "open");
  if (open) {
    const body = withSummary(open.body, summary);
    if (body !== open.body) await host.setBody(open, body);
    return { pushed, url: open.url };
  }
  if (facts.changes.length === 0) return { pushed };
  if (!pushed) await push(job, prepared);
  const title = clone.wiki.includes("/") ? `Update the wiki in ${clone.wiki}` : "Update the wiki";
  const { url } = await host.open({ base: prepared.base.name, title, body: withSummary("", summary) });
  return { pushed: true, url };
}

async function commitAndPush(job: BranchJob, { night, patch }: Handover) {
  for (let tries = 1; ; tries++) {
    const prepared = await prepareBranch(job);
    // A job that is run again brings a night that the branch has already.
    const isNew =
      night && !(await job.clone.git("rev-list", "-1", "-F", `--grep="at":"${night.at}"`, "HEAD"));
    if (!isNew) return { prepared, pushed: false };
    await commitNight(job, night, patch);
    try {
      await push(job, prepared);
      return { prepared, pushed: true };
    } catch (error) {
      if (tries === PUSH_TRIES) throw error;
    }
  }
}

async function commitNight({ clone, branch }: BranchJob, night: Night, patch: string): Promise<void> {
  const conflict = (paths?: string[], cause?: unknown) =>
    new AlmanacError(
      "ci-conflict",
      `pages that this update changes were edited while it ran, so nothing was pushed to ${branch}`,
      {
        hint: "Those edits stay as they are. The next update reads the same commits again, and builds on them.",
        paths,
        cause,
      },
    );
  if (patch) {
    const apply = () => clone.raw(["apply", "--index", "--3way", "--whitespace=nowarn"], { input: patch });
    await withoutConflicts(clone, apply, conflict).catch((error: unknown) => {
      // Git refuses outright a patch to a page that has been deleted or moved.
      throw error instanceof AlmanacError && error.code === "git-failed" ? conflict(undefined, error) : error;
    });
  }
  // The patch comes from the job in which the agent ran, which is not trusted with more than the wiki.
  const paths = (await clone.git("diff", "--cached", "--name-only", "--no-renames", "-z")).split("\0");
  const outside = paths.filter((path) => path && !clone.mayChange(path));
  if (outside.length > 0)
    throw new AlmanacError("ci-failed", "the update changes files outside the wiki, so nothing was pushed", {
      paths: outside,
    });
  await clone.raw(["commit", "--quiet", "--allow-empty", "--file=-"], { input: nightMessage(night) });
}

async function push({ clone, host, branch }: BranchJob, { tip, replacesTip }: PreparedBranch): Promise<void> {
  const lease = replacesTip ? [`--force-with-lease=refs/heads/${branch}:${tip}`] : [];
  await gitWithLogin(clone, host, [
    "push",
    "--quiet",
    ...lease,
    host.remote.url,
    `HEAD:refs/heads/${branch}`,
  ]);
}

const KINDS: Record<string, string> = { A: "added", D: "deleted" };

async function factsOf(clone: JobClone, { base }: PreparedBranch): Promise<PullFacts> {
  const { git, wiki } = clone;
  const listing = await git("diff", "--name-status", "--no-renames", "-z", base.commit, "HEAD", "--", wiki);
  const changes = [...listing.matchAll(/(\w)\0([^\0]+)\0/g)]
    .map(([, status = "", path = ""]) => ({ kind: KINDS[status] ?? "modified", path }))
    .filter(({ path }) => !isNoteOrPosition(clone, path));
  const nights = await readNights(clone, base.commit);
  return {
    changes,
    nights,
    commits: await withSubjects(
      clone,
      nights.flatMap(({ commits }) => commits),
    ),
  };
}

/** A commit that has since been rewritten is left with no subject. */
async function withSubjects(clone: JobClone, ids: string[]): Promise<PullFacts["commits"]> {
  if (ids.length === 0) return [];
  const log = await clone.raw(["log", "--no-walk", "--ignore-missing", "--stdin", "--format=%H %s"], {
    input: `${ids.join("\n")}\n`,
  });
  const lines = Buffer.from(log, "latin1").toString().split("\n");
  const subjects = new Map(lines.map((line) => [line.slice(0, 12), line.slice(line.indexOf(" ") + 1)]));
  const { redact } = createSecretGuard([]);
  return Promise.all(ids.map(async (id) => ({ id, subject: await redact(subjects.get(id) ?? "") })));
}
