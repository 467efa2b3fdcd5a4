import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { asUser, bin, cli } from "../../../test-support/cli.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";

const BODY = `Webhooks can fail.

## Cap

The gateway bans merchants who hammer it. ${"It has done so before. ".repeat(12)}

- Attempts are counted.
- \`MAX_ATTEMPTS\` is 5,
  in [[src/retry.ts]].

## Delay

\`backoffDelay\` in [[src/retry.ts]] spaces them out.

## Colours

The dashboard is blue.`;
const SUBJECT = "Retry `less` ![x](y) 100% \x1b[31m";

function start() {
  const repo = createProject({
    "src/retry.ts": "export const MAX_ATTEMPTS = 5;\nexport function backoffDelay() {}\n",
    "src/old.ts": "export {};\n",
    [`${PAGES}/retries.md`]: page("Retries", BODY, "files: [src/old.ts]\n"),
  });
  repo.write({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n" });
  repo.git("rm", "-q", "src/old.ts");
  repo.git("commit", "-qam", SUBJECT);
  return repo;
}
const repo = start();
const run = (...args) => cli(repo.dir, args);
const linesOf = (reasons) => reasons.map(({ level, line }) => `${level} ${line}`);

test("show marks each doubtful passage where it stands, and the frontmatter among the facts", async () => {
  const { stdout } = await run("show", "retries");
  const commit = repo.git("rev-parse", "--short=7", "HEAD").trim();
  const why = `MAX_ATTEMPTS changed from 5 to 3 in src/retry.ts, in ${commit} ("Retry \`less\` ![x](y) 100% [31m")`;
  expect(stdout).toContain(
    `- Attempts are counted.\n[Suspect: the next passage may be out of date. \`\` ${why} \`\`]\n- \`MAX_ATTEMPTS\` is 5,`,
  );
  expect(stdout).toMatch(/## Delay\n\n\[Broken: the next passage .*\]\n`backoffDelay`/);
  expect(stdout).toMatch(/\n\[Broken: the frontmatter .*src\/old.ts is gone.*\]\n\n# Retries/);
  expect(stdout.match(/^\[(Broken|Suspect|Not)/gm)).toHaveLength(3);
  const { json } = await run("show", "retries", "--json");
  expect(json.body).toBe(`\n# Retries\n\n${BODY}\n`);
  expect(linesOf(json.stale).sort()).toEqual(["broken 20", "broken 3", "suspect 15"]);
  expect(json).not.toHaveProperty("notChecked");
});

test("a section or a part has only its own doubts, and a part is printed as it is written", async () => {
  expect(linesOf((await run("show", "retries#cap", "--json")).json.stale)).toEqual(["suspect 15"]);
  expect((await run("show", "retries#delay")).stdout).toMatch(/\n\[Broken: .*\]\n`backoffDelay`/);
  expect((await run("show", "retries#colours", "--json")).json.stale).toEqual([]);
  expect((await run("show", "retries#cap", "--lead", "--json")).json.stale).toEqual([]);
  expect(await run("show", "retries#delay", "--lead")).toMatchObject({
    stdout: "`backoffDelay` in [[src/retry.ts]] spaces them out.\n",
    stderr: expect.stringMatching(/^\[Broken: line 20 .*\]\n$/),
  });
});

test("context marks only the text that it returns, within the budget", async () => {
  const first = async (...args) => (await run("context", ...args, "--json")).json.sections[0];
  expect(await first("dashboard")).toMatchObject({ text: "The dashboard is blue.", stale: false });
  const whole = await first("gateway", "bans");
  expect(whole).toMatchObject({ stale: true, staleReason: expect.stringContaining("from 5 to 3") });
  expect(linesOf(whole.reasons)).toEqual(["suspect 15"]);
  expect(whole.text).toMatch(/counted.\n\[Suspect: .*\]\n- `MAX_ATTEMPTS`/);
  // The section would fit in 120 tokens, but not with its mark.
  const cut = await first("gateway", "bans", "--budget", "120");
  expect(cut).toMatchObject({ stale: false, text: expect.not.stringContaining("MAX_ATTEMPTS") });
  const { stdout } = await run("context", "MAX_ATTEMPTS", "--budget", "90");
  expect(stdout).toMatch(/^## retries > Cap\n- Attempts are counted.\n\[Suspect: .*\]\n- `MAX_ATTEMPTS`/);
  expect(stdout.length).toBeLessThanOrEqual(4 * 90);
});

test("search marks a hit while its verdict holds, and never judges", async () => {
  const { dir, write } = start();
  const level = async () => (await cli(dir, ["search", "gateway", "--json"])).json[0].stale;
  expect((await cli(dir, ["show", "retries", "--links", "--json"])).json).toEqual({
    id: "retries",
    links: [],
  });
  expect([await level(), await level()]).toEqual([undefined, undefined]);
  // A verdict on a file that has only just changed is not kept.
  await expect.poll(() => cli(dir, ["stale"]).then(level), { timeout: 20_000 }).toBe("broken");
  expect((await cli(dir, ["search", "gateway"])).stdout).toMatch(/^retries {2}Retries > Cap {2}\(broken\)\n/);
  write({ "src/retry.ts": "export const MAX_ATTEMPTS = 5;\n" });
  expect(await level()).toBeUndefined();
});

test("stale takes pages, and gives each passage with its commit, and how to settle it", async () => {
  expect(await run("stale", "billing")).toMatchObject({ code: 0, stdout: "" });
  for (const typo of ["biling", "biling.md"])
    expect((await run("stale", typo, "--json")).json.error.code).toBe("page-not-found");
  const { stdout } = await run("stale", "retries");
  expect(stdout).toMatch(
    / {2}lines 15-16, suspect: MAX_ATTEMPTS changed from 5 to 3 .*"Retry `less`.*\n {4}> .*is 5/,
  );
  expect(stdout).toMatch(/codealmanac garden.*codealmanac verify PAGE.*\n$/);
  expect(stdout).not.toContain("\x1b");
  expect((await run("stale", "--format", "github")).stdout).toMatch(
    /^::warning .*line=15,endLine=16,.*100%25/m,
  );
});

test("a lead shows only with --leads, and is a notice on GitHub", async () => {
  const { dir, write } = createProject({
    [`${PAGES}/a.md`]: page("A", "See [[src/retry.ts:1]].", "files: [src/retry.ts:1]\n"),
  });
  write({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n" });
  expect((await cli(dir, ["stale"])).stdout).toBe("");
  expect(await cli(dir, ["stale", "--leads", "--check", "--format", "github"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^::notice /),
  });
});

test.each([
  ["past the deadline", { CODEALMANAC_STALE_WAIT: "0.001" }, "takes longer"],
  ["with an untrusted owner", { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" }, "another user owns"],
])("%s, a read says once that it did not check", async (_, env, why) => {
  const { dir } = start();
  const read = (args, input = "") => cli(dir, args, { env, input });
  expect(await read(["show", "retries", "--json"])).toMatchObject({
    code: 0,
    json: { stale: [], notChecked: expect.stringContaining(why) },
  });
  for (const args of [
    ["show", "retries"],
    ["context", "--file", "src/retry.ts"],
  ]) {
    const { code, stdout, stderr } = await read(args);
    expect([code, stderr, stdout.match(/Not checked/g)]).toEqual([0, "", ["Not checked"]]);
    expect(stdout).toContain("spaces them out");
  }
  const hook = await read(["hook", "context"], JSON.stringify({ tool_input: { file_path: "src/retry.ts" } }));
  expect(JSON.parse(hook.stdout).hookSpecificOutput.additionalContext).toMatch(/\n\[Not checked .*\]$/);
});

const runAsUser = (args, cwd = ".") =>
  spawnSync(asUser[0], [...asUser.slice(1), ...args], { cwd, encoding: "utf8" });

test.skipIf(process.platform === "win32" || runAsUser(["-e", "0"]).status !== 0)(
  "a cited file that cannot be read leaves a read unchecked, not failed",
  () => {
    const { dir, path } = start();
    chmodSync(path("src/retry.ts"), 0);
    for (const args of [
      ["show", "retries"],
      ["context", "--file", "src/retry.ts"],
    ]) {
      const { status, stdout, stderr } = runAsUser([bin, ...args, "--json"], dir);
      expect([status, stderr]).toEqual([0, ""]);
      expect(JSON.parse(stdout).notChecked).toContain("cannot be read: src/retry.ts");
    }
  },
);
