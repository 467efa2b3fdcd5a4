import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";
import { createProject } from "../../../test-support/wiki.js";
import { runGitlabJob, runWorkflow } from "../support/ci-runners.js";
import { createTeam, which } from "../support/ci-team.js";
import { page, write } from "../support/claude.js";

const BRANCH = "codealmanac/update";
const UPDATE = ".github/workflows/codealmanac-update.yml";
const CHECK = ".github/workflows/codealmanac-check.yml";
const RETRIES = ".almanac/pages/retries.md";
const LONG = { timeout: 180_000 };

test.each([
  ["nothing pinned", {}, []],
  ["a URL", {}, ["--pin", "git+https://example.com/codealmanac.git#v1"]],
  ["a dependency", { "package.json": '{ "devDependencies": { "codealmanac": "file:a.tgz" } }' }, []],
])("actionlint passes the workflows, with %s", async (_, files, flags) => {
  const repo = createProject({ ...files, "web app/.almanac/config.json": '{ "harness": "opencode" }' });
  for (const folder of [".", "web app"])
    expect(await cli(repo.path(folder), ["setup", "--ci", "github", "--yes", ...flags])).toMatchObject({
      code: 0,
    });
  const lint = () =>
    spawnSync(which("actionlint"), ["-verbose", "-shellcheck", which("shellcheck")], {
      cwd: repo.dir,
      encoding: "utf8",
    });
  expect(lint()).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("0 errors in 4 files"),
  });
  repo.write({ [CHECK]: repo.read(CHECK).replace("contents: read", "contents: look") });
  expect(lint().status).toBe(1);
});

test("GitHub's job goes through three nights, each on a fresh runner", LONG, async () => {
  const team = await createTeam("github", [
    write(RETRIES, page("Retries", "The gateway bans a fourth attempt.")),
    { text: "Wrote a page.\n::error::from the agent" },
    write(".almanac/pages/timeouts.md", page("Timeouts", "The gateway hangs up after nine seconds.")),
  ]);
  const { repo, remote, asked, pulls } = team;
  const night = async () => {
    const result = await runWorkflow(team, UPDATE);
    expect(result.ok, result.log).toBe(true);
    return result;
  };

  // Pages change.
  team.push(
    { "src/retry.ts": "export const attempts = 3;\nexport const pause = 1;\n" },
    "Stop at three (#7)",
  );
  const first = await night();
  expect(remote.git("show", `${BRANCH}:${RETRIES}`)).toContain("bans a fourth");
  expect(pulls()).toMatchObject([{ state: "open", branch: BRANCH, base: "main" }]);
  expect(pulls()[0].body).toMatch(
    /added `.almanac\/pages\/retries.md`[\s\S]*`Stop at three \(#7\)`[\s\S]*\$0\.\d+ for 1 run/,
  );
  // The discussion was read through gh with the token that cannot write, and without the pull request's files.
  const paths = team.sandbox.requests.map(({ path }) => path);
  expect(paths).toContain("/repos/acme/shop/pulls/7/reviews");
  expect(paths).not.toContain("/repos/acme/shop/pulls/7/files");
  expect(JSON.stringify(asked()[0].body)).toContain("acme/shop/pull/7");
  expect(paths.filter((path) => path.startsWith("/npm/codealmanac"))).toEqual([]);
  expect(first.steps["Update the wiki"].stdout).toMatch(
    /^::stop-commands::(\S+)\n[\s\S]*::error::[\s\S]*\n::\1::\n$/,
  );

  // Nothing changes.
  const before = { tip: remote.git("rev-parse", BRANCH), pulls: pulls(), turns: asked().length };
  await night();
  expect({ tip: remote.git("rev-parse", BRANCH), pulls: pulls(), turns: asked().length }).toEqual(before);

  // The pull request is still open, and a reviewer has edited a page and the body.
  repo.git("fetch", "--quiet");
  repo.git("checkout", "--quiet", BRANCH);
  team.push(
    { [RETRIES]: page("Retries", "The gateway bans a fourth attempt, for an hour.") },
    "Say how long",
  );
  const reviewed = repo.git("rev-parse", "HEAD").trim();
  team.setPulls(pulls().map((pull) => ({ ...pull, body: `Ask Billing first.\r\n\r\n${pull.body}` })));
  repo.git("checkout", "--quiet", "main");
  const subject = "Wait $(touch pwned) for @everyone <img src=x>";
  team.push({ "src/timeout.ts": "export const seconds = 9;\n" }, subject);
  await night();
  expect(remote.git("rev-list", BRANCH)).toContain(reviewed);
  expect(remote.git("show", `${BRANCH}:${RETRIES}`)).toContain("for an hour");
  expect(JSON.stringify(asked()[before.turns].body)).not.toContain("Stop at three");
  expect(pulls()).toHaveLength(1);
  const [{ body }] = pulls();
  for (const part of [
    "Ask Billing first.",
    "retries.md",
    "timeouts.md",
    "Stop at three",
    `\`${subject}\``,
    "2 runs in 2 updates",
  ])
    expect(body.split(part), part).toHaveLength(2);
});

const BROKEN = {
  ".almanac/pages/limits.md":
    "---\ntitle: Limits\nfiles: [src/limit.ts]\n---\n\n# Limits\n\n`maxBurstSize` in `src/limit.ts` must stay low.\n",
  "src/limit.ts": "export const maxBurstSize = 4;\n",
};

function pushBreakingBranch(team) {
  team.repo.git("checkout", "--quiet", "-b", "feature");
  team.repo.git("rm", "--quiet", "src/limit.ts");
  team.push({}, "Drop the limit");
}

test("GitHub's check runs each command although the one before failed, and has no secret", LONG, async () => {
  const team = await createTeam("github", [], { files: BROKEN });
  expect(team.repo.read(CHECK)).not.toMatch(/secrets\.|github\.token|: write|pull_request_target/);
  pushBreakingBranch(team);
  const { steps, log } = await runWorkflow(team, CHECK, { ref: "feature", env: { GITHUB_BASE_REF: "main" } });
  expect(
    Object.values(steps).map(({ code }) => code),
    log,
  ).toEqual([0, 1, 1, 0]);
  expect(steps["Stale passages"].stdout).toContain("::error file=.almanac/pages/limits.md");
});

test(
  "with nothing pinned, a job installs only a tarball or a Git URL that the variable names",
  LONG,
  async () => {
    const team = await createTeam("github", [], { files: { "package.json": "{}" } });
    const check = (spec) =>
      runWorkflow(team, CHECK, { env: { GITHUB_BASE_REF: "main", CODEALMANAC_PACKAGE: spec } });
    for (const spec of [
      "",
      "codealmanac",
      "codealmanac@1.tgz",
      "https://registry.npmjs.org/codealmanac/-/codealmanac-1.tgz",
    ]) {
      const { ok, steps } = await check(spec);
      expect([ok, Object.keys(steps)]).toEqual([false, ["Install"]]);
    }
    expect((await check("")).log).toContain(
      "CODEALMANAC_PACKAGE must give codealmanac as a tarball or a Git URL",
    );
    expect((await check("tools/missing.tgz")).log).toContain("missing.tgz is not in this clone");
    expect(team.sandbox.requests).toEqual([]);
    expect(await check(`file:${team.repo.path("tools/codealmanac.tgz")}`)).toMatchObject({ ok: true });
    expect(await check("tools/codealmanac.tgz")).toMatchObject({ ok: true });
  },
);

test(
  "GitLab's job keeps one merge request for a wiki in a package, and fails once it has published a failure",
  LONG,
  async () => {
    const turns = [
      write(RETRIES, page("Retries", "Three attempts.")),
      { text: "Done." },
      { status: 400, repeat: true },
    ];
    const team = await createTeam("gitlab", turns, { folder: "packages/web" });
    const env = { CODEALMANAC_GITLAB_TOKEN: "write-token", ANTHROPIC_API_KEY: "dummy" };
    for (const name of ["pause", "jitter"]) {
      team.push({ [`packages/web/src/${name}.ts`]: `export const ${name} = 1;\n` }, `Add a ${name}`);
      const { ok, log } = await runGitlabJob(team, "codealmanac-packages-web-update", { env });
      expect(ok, log).toBe(name === "pause");
    }
    expect(team.pulls()).toMatchObject([{ branch: "codealmanac-packages-web/update", base: "main" }]);
    expect(team.pulls()[0].body).toMatch(
      /packages\/web\/.almanac\/pages\/retries.md[\s\S]*Add a pause[\s\S]*1 run failed/,
    );
  },
);

test.each([
  ["merge requests", {}],
  ["branches", { ".gitlab-ci.yml": "unit:\n  script: make test\n" }],
])("GitLab's check runs all three commands in pipelines for %s", LONG, async (_, files) => {
  const team = await createTeam("gitlab", [], { files: { ...BROKEN, ...files } });
  const env = { CI_MERGE_REQUEST_DIFF_BASE_SHA: team.repo.git("rev-parse", "HEAD").trim() };
  pushBreakingBranch(team);
  const { ok, log } = await runGitlabJob(team, "codealmanac-check", { ref: "feature", env });
  expect(ok).toBe(false);
  expect(log).toMatch(/dead-file[\s\S]*broken +limits[\s\S]*this change makes doubtful/);
});

test("a job installs the commit that a Git URL names, also in Yarn's spelling", LONG, async () => {
  const tool = createRepo({
    "package.json": '{ "name": "codealmanac", "version": "1.0.0", "bin": "start" }',
    start: "#!/bin/sh\necho pinned\n",
  });
  const spec = `git+file://${tool.dir}#commit=${tool.git("rev-parse", "HEAD").trim()}`;
  tool.commit({ start: "#!/bin/sh\necho newest\n" });
  const files = { "package.json": JSON.stringify({ devDependencies: { codealmanac: spec } }) };
  const { steps, log } = await runWorkflow(await createTeam("github", [], { files }), CHECK);
  expect(steps.Health?.stdout, log).toContain("pinned");
});
