import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, failure, PAGES, page, withAgent } from "../../../test-support/wiki.js";
import { githubToken } from "../../secrets/test/made-up.js";
import { summaryOf, withSummary } from "../src/ci/body.js";
import { openClone } from "../src/ci/clone.js";
import { runNight } from "../src/ci/night.js";
import { publish } from "../src/ci/publish.js";
import { prepareBranch } from "../src/ci/standing-branch.js";

const BRANCH = "codealmanac/update";
const BILLING = `${PAGES}/billing.md`;
const TOKEN = githubToken();
const pageOf = (name, text = "It holds.") => ({ [`${PAGES}/${name}.md`]: page(name, text) });
const writes = (files) => (copy) => copy.write(files);

/** A team with a bare remote. Its host keeps pull requests in a list; the e2e tests drive the real clients. */
function createTeam(files = {}) {
  const repo = createProject(files);
  repo.git("branch", "-M", "main");
  const remote = createFolder();
  remote.git("clone", "--quiet", "--bare", repo.dir, ".");
  repo.git("remote", "add", "origin", remote.dir);
  const pulls = [];
  const host = {
    remote: { url: "origin", user: "job", token: "dummy" },
    pulls: async () => structuredClone(pulls),
    async open({ body }) {
      pulls.unshift({ number: pulls.length + 1, state: "open", head: "", body, url: "url" });
      return pulls[0];
    },
    setBody: async (_, body) => void Object.assign(pulls[0], { body }),
  };
  async function runner(act) {
    const folder = createFolder();
    folder.git("clone", "--quiet", remote.dir, ".");
    const { app, harness } = withAgent(folder, async (copy, request) => ({
      costUsd: 0.5,
      ...(await act?.(copy, request)),
    }));
    return {
      app,
      harness,
      folder,
      cwd: folder.dir,
      job: { clone: await openClone(app, folder.dir), host, branch: BRANCH },
    };
  }
  const team = {
    repo,
    remote,
    pulls,
    host,
    runner,
    tip: () => remote.git("rev-parse", BRANCH).trim(),
    pages: () => remote.git("ls-tree", "--name-only", `${BRANCH}:${PAGES}`).match(/\w+(?=\.md)/g),
    commit(changes, message, branch = "main") {
      repo.git("fetch", "--quiet");
      repo.git("checkout", "--quiet", "--detach", `origin/${branch}`);
      repo.commit(changes, message);
      repo.git("push", "--quiet", "origin", `HEAD:${branch}`);
    },
    code: (name) => team.commit({ [`src/${name}.ts`]: `export const ${name} = 1;\n` }, `Add ${name}`),
    publish: async (handover) => publish((await runner()).job, handover),
    async night(act, { meanwhile, ...options } = {}) {
      const { app, harness, cwd, job } = await runner(act);
      await prepareBranch(job);
      const { handover } = await runNight(app, job.clone, { cwd, maxCostUsd: 5, ...options });
      meanwhile?.();
      return { ...(await team.publish(handover)), handover, calls: harness.requests.length };
    },
    end(how) {
      Object.assign(pulls[0], { state: how === "close" ? "closed" : "merged", head: team.tip() });
      if (how === "close") return;
      team.commit({ "README.md": `${pulls.length}\n` }, "Touch the README");
      if (how === "rebase") repo.git("cherry-pick", `HEAD..origin/${BRANCH}`);
      else repo.git("merge", "--no-edit", how === "squash" ? "--squash" : "--no-ff", `origin/${BRANCH}`);
      if (how === "squash") repo.git("commit", "--no-edit");
      repo.git("push", "--quiet", "origin", "HEAD:main");
    },
  };
  return team;
}

async function withOpenPull() {
  const team = createTeam();
  team.code("alpha");
  await team.night(writes(pageOf("alpha")));
  return team;
}

test("a night with no page opens nothing, keeps the position, and is counted in the next pull request", async () => {
  const team = createTeam();
  team.code("alpha");
  expect(await team.night()).toMatchObject({ calls: 1, pushed: true });
  expect(await team.night()).toMatchObject({ calls: 0, pushed: false });
  expect(team.pulls).toEqual([]);
  team.code("beta");
  await team.night(writes(pageOf("beta")));
  expect(team.pulls[0].body).toMatch(/Add alpha.*Add beta.*\$1\.00 for 2 runs in 2 updates/s);
  expect(await team.night()).toMatchObject({ calls: 0, pushed: false });
});

test.each([
  ["merge", false],
  ["squash", false],
  ["rebase", false],
  ["squash", true],
])(
  "after a %s (branch deleted: %s), the next pull request holds only what is new",
  async (how, isDeleted) => {
    const team = await withOpenPull();
    team.end(how);
    if (isDeleted) team.remote.git("branch", "-D", BRANCH);
    // Merged with the old branch as it stands, this would be a conflict.
    team.commit(pageOf("alpha", "It was reworded."), "Reword");
    team.code("beta");
    await team.night(writes(pageOf("beta")));
    expect(team.pulls.map(({ state }) => state)).toEqual(["open", "merged"]);
    expect(team.pulls[0].body).toMatch(/beta\.md.*Add beta.*\$0\.50 for 1 run/s);
    expect(team.pulls[0].body).not.toMatch(/alpha|Update the wiki|Merge/);
    expect(team.remote.git("rev-list", "--count", `main..${BRANCH}`)).toBe("1\n");
  },
);

test("a commit that was pushed after the squash is kept and proposed", async () => {
  const team = await withOpenPull();
  team.end("squash");
  team.commit(pageOf("late"), "Add a late page", BRANCH);
  const late = team.tip();
  team.commit(pageOf("alpha", "It was reworded."), "Reword");
  await team.night();
  expect(team.remote.git("rev-list", BRANCH)).toContain(late);
  expect(team.remote.git("show", `${BRANCH}:${PAGES}/alpha.md`)).toContain("reworded");
  expect(team.pulls[0].body).toContain("late.md");
  expect(team.pulls[0].body).not.toContain("alpha");
  expect(await team.night()).toMatchObject({ calls: 0, pushed: false });
});

test("closing drops the pages and keeps the position, and deleting the branch has the commits read again", async () => {
  const team = await withOpenPull();
  team.end("close");
  expect(await team.night()).toMatchObject({ calls: 0, pushed: false });
  team.code("beta");
  await team.night();
  expect(team.pulls).toHaveLength(1);
  team.code("gamma");
  await team.night(writes(pageOf("gamma")));
  expect(team.pages()).toEqual(["billing", "gamma"]);
  expect(team.remote.git("rev-list", BRANCH)).toContain(team.pulls[1].head);
  expect(team.pulls[0].body).toMatch(/Add beta.*Add gamma.*\$1\.00/s);
  team.code("delta");
  await team.night();
  expect(team.pulls[0].body).not.toContain("alpha");

  team.end("close");
  team.remote.git("branch", "-D", BRANCH);
  expect((await team.night()).handover.night.commits).toHaveLength(4);
});

test("the notes of a closed pull request are not paid for again", async () => {
  const team = createTeam(pageOf("unchecked-notes/refunds"));
  await team.night(writes(pageOf("refunds")));
  team.end("close");
  expect(await team.night()).toMatchObject({ calls: 0, pushed: false });
});

test("a night that only removes a note opens nothing, in the plain layout too", async () => {
  const plain = {
    "almanac/README.md": "A.",
    "almanac/topics.yaml": "",
    "almanac/unchecked-notes/a.md": page("A"),
  };
  const team = createTeam(plain);
  team.repo.git("rm", "-rq", ".almanac");
  team.repo.git("commit", "-qm", "Keep one wiki");
  team.repo.git("push", "--quiet", "origin", "HEAD:main");
  expect([(await team.night()).calls, team.pulls]).toEqual([1, []]);
});

test("a run whose edits were all denied fails the night, and its commits are not listed as read", async () => {
  const team = createTeam();
  team.code("alpha");
  const { handover } = await team.night(() => ({ warnings: [{ code: "tool-denied", message: "Write" }] }));
  expect(handover).toMatchObject({ night: { commits: [] }, failures: [expect.stringContaining("denied")] });
});

test("a branch that has the name of the standing branch's folder stops the job before it pays", async () => {
  const team = createTeam();
  team.code("alpha");
  team.remote.git("branch", "codealmanac", "main");
  let calls = 0;
  const { code, message } = await failure(team.night(() => void calls++));
  expect([code, calls]).toEqual(["ci-failed", 0]);
  expect(message).toContain("beside the branch codealmanac");
});

test("a file that is modified in every checkout, by its line endings, stops no night", async () => {
  const team = createTeam({ "run.bat": "one\r\n" });
  team.repo.write({ ".gitattributes": "*.bat text eol=crlf\n" });
  team.repo.git("add", ".gitattributes");
  team.repo.git("commit", "-m", "Declare line endings");
  team.repo.git("push", "--quiet", "origin", "HEAD:main");
  const { job, folder } = await team.runner();
  folder.write({ "run.bat": "one\r\n" });
  expect(folder.git("status", "--porcelain")).toBe(" M run.bat\n");
  await prepareBranch(job);
  expect(folder.read("run.bat")).toBe("one\r\n");
  folder.write({ "run.bat": "mine\r\n" });
  expect(await failure(prepareBranch(job))).toMatchObject({ code: "ci-failed" });
  expect(folder.read("run.bat")).toBe("mine\r\n");

  team.remote.git("branch", BRANCH, "main");
  team.repo.commit({ "run.bat": "two\r\n" }, "Change the script");
  team.repo.git("push", "--quiet", "origin", "HEAD:main");
  await team.night(writes(pageOf("alpha")));
  expect(team.remote.git("diff", "--name-only", "main", BRANCH, "--", ":!.almanac")).toBe("");
  expect(team.pulls[0].body).toContain("alpha.md");
});

test("preparing the branch downloads no file of Git LFS's", async () => {
  const team = createTeam({ ".gitattributes": "*.png filter=lfs\n", "logo.png": "one" });
  team.remote.git("branch", BRANCH, "main");
  team.commit({ "logo.png": "two" }, "Redraw the logo");
  const { job, folder } = await team.runner();
  // Like Git LFS with no login, this filter fails unless it is told to skip the download.
  folder.git("config", "filter.lfs.smudge", 'test "$GIT_LFS_SKIP_SMUDGE" = 1 && cat');
  folder.git("config", "filter.lfs.clean", "cat");
  folder.git("config", "filter.lfs.required", "true");
  await prepareBranch(job);
  expect(folder.read("logo.png")).toBe("two");
});

test("a conflict with the default branch stops the job before it pays", async () => {
  const team = await withOpenPull();
  team.commit(pageOf("alpha", "Something else."), "Write alpha by hand");
  team.code("beta");
  let calls = 0;
  const error = await failure(team.night(() => void calls++));
  expect({ ...error, calls }).toMatchObject({ code: "ci-conflict", paths: [`${PAGES}/alpha.md`], calls: 0 });
});

test("a reviewer's commit during the job stays, also where it is in the update's way", async () => {
  const team = await withOpenPull();
  const editing = (text) => () => team.commit(pageOf("alpha", text), "Edit", BRANCH);
  team.code("beta");
  await team.night(writes(pageOf("beta")), { meanwhile: editing("It holds on Mondays.") });
  expect(team.pages()).toEqual(["alpha", "beta", "billing"]);
  expect(team.remote.git("show", `${BRANCH}:${PAGES}/alpha.md`)).toContain("Mondays");

  team.code("gamma");
  const agent = writes(pageOf("alpha", "It holds on Mondays. It also rains."));
  const error = await failure(team.night(agent, { meanwhile: editing("It holds on Fridays.") }));
  expect(error).toMatchObject({ code: "ci-conflict", paths: [`${PAGES}/alpha.md`] });
  expect(team.remote.git("log", "-1", "--format=%s", BRANCH)).toBe("Edit\n");
});

test("a push that loses a race is made again, on top of the winner", async () => {
  const team = await withOpenPull();
  team.commit(pageOf("late"), "Add a late page", BRANCH);
  const late = team.tip();
  team.remote.git("branch", "-f", BRANCH, `${BRANCH}^`);
  team.code("beta");
  const hook = `#!/bin/sh\nrm "$0"\nenv -u GIT_QUARANTINE_PATH git update-ref refs/heads/${BRANCH} ${late}\n`;
  writeFileSync(team.remote.path("hooks/pre-receive"), hook, { mode: 0o755 });
  await team.night(writes(pageOf("beta")));
  expect(team.pages()).toEqual(["alpha", "beta", "billing", "late"]);
});

test("a pull request that is merged during the job is followed by a new one", async () => {
  const team = await withOpenPull();
  team.code("beta");
  await team.night(writes(pageOf("beta")), { meanwhile: () => team.end("squash") });
  expect(team.pulls.map(({ body }) => body.match(/\w+\.md/g))).toEqual([["beta.md"], ["alpha.md"]]);
});

test("a pull request that could not be opened is opened later, and the night counts once", async () => {
  const team = createTeam();
  const { open } = team.host;
  team.host.open = () => Promise.reject(new Error("not permitted"));
  team.code("alpha");
  await failure(team.night(writes(pageOf("alpha"))));
  team.host.open = open;
  expect(await team.night()).toMatchObject({ calls: 0, url: "url" });
  team.code("beta");
  const { handover } = await team.night(writes(pageOf("beta")));
  expect(await team.publish(handover)).toMatchObject({ pushed: false });
  expect(team.pulls[0].body).toContain("$1.00 for 2 runs");
});

test("the pages of a batch are pushed although the next one fails", async () => {
  const team = createTeam();
  for (const name of ["alpha", "beta"]) {
    const lines = Array.from({ length: 250 }, (_, at) => `export const ${name}${at} = "${at} things";\n`);
    team.commit({ [`src/${name}.ts`]: lines.join("") }, `Add ${name}`);
  }
  let calls = 0;
  const agent = (copy) => (calls++ ? { status: "failed", output: "It broke." } : copy.write(pageOf("alpha")));
  const { handover } = await team.night(agent, { batchTokens: 4000 });
  expect(handover.failures).toEqual([expect.stringContaining("It broke")]);
  expect(team.pages()).toContain("alpha");
  expect(team.pulls[0].body).toMatch(/1 commit into.*\$1\.00 for 2 runs.*1 run failed/s);
  expect((await team.night()).handover.night.commits).toHaveLength(1);
});

test("the empty commit of a failed night is not read as the team's work", async () => {
  const team = createTeam();
  team.code("alpha");
  await team.night(() => ({ status: "failed", output: "overloaded" }));
  const { handover } = await team.night(writes(pageOf("alpha")));
  expect(handover.night.commits).toEqual([team.remote.git("rev-parse", "main").slice(0, 12)]);
});

test("a run that is held for review is applied and flagged, and the gardening still follows", async () => {
  const team = createTeam(
    pageOf("retries", "`MAX_ATTEMPTS` in [the code](../../src/retry.ts) bounds the retries."),
  );
  team.commit({ "src/retry.ts": "export const forever = true;\n" }, "Retry for ever");
  const { calls, handover } = await team.night((copy) => rmSync(copy.path(BILLING), { force: true }));
  expect([calls, handover.failures]).toEqual([2, []]);
  expect(team.pages()).toEqual(["retries"]);
  expect(team.pulls[0].body).toMatch(/Look closely at these\n\n- `.almanac\/pages\/billing.md: .*deleted `/s);
});

test("a handover that changes more than the wiki is refused", async () => {
  const team = await withOpenPull();
  team.code("beta");
  const { night } = (await team.night()).handover;
  const patch = "diff --git a/x b/x\nnew file mode 100644\n--- /dev/null\n+++ b/x\n@@ -0,0 +1 @@\n+x\n";
  const error = await failure(
    team.publish({ night: { ...night, at: "2020-01-01T00:00:00.000Z" }, patch, failures: [] }),
  );
  expect(error).toMatchObject({ code: "ci-failed", paths: ["x"] });
});

test("a subject's secret stays out of the body", async () => {
  const team = createTeam();
  team.commit({ "src/a.ts": "export const a = 1;\n" }, `Use ${TOKEN}`);
  await team.night(writes(pageOf("alpha")));
  expect(team.pulls[0].body).toContain("`Use ");
  expect(team.pulls[0].body).not.toContain(TOKEN);
});

test("the body keeps a reviewer's words, even inside our summary, and stays within GitHub's limit", () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const first = withSummary("", "One `<!-- codealmanac:end -->`.");
  expect(withSummary(crlf(`Above\n${first}\nBelow`), "Two.")).toBe(
    `Above\r\n${withSummary("", "Two.")}\r\nBelow`,
  );
  const edited = first.replace("One", "One (checked)");
  expect(withSummary(withSummary(edited, "Two."), "Three.")).toBe(
    `${edited}\n\n${withSummary("", "Three.")}`,
  );

  const many = Array.from({ length: 2000 }, (_, at) => `${at}${"x".repeat(5000)}`);
  const summary = summaryOf({
    changes: many.map((path) => ({ kind: "added", path })),
    commits: many.map((subject) => ({ id: "abc", subject })),
    nights: [{ notes: 0, runs: 1, costUsd: 0, runsWithoutCost: 1, failedRuns: 0, held: many }],
  });
  expect(summary.length).toBeLessThan(40_000);
  expect(summary).toMatch(/and 1950 more.*1 run whose agent reported no cost/s);
});
