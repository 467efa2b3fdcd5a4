import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES } from "../../../test-support/wiki.js";
import { githubToken, keyLines } from "../../secrets/test/made-up.js";
import { API, PULL, REPLIES } from "../support/github-scene.js";
import { createSandbox } from "../support/sandbox.js";
import { comment, failure, HOST, SITE } from "../support/stand-ins/github-replies.mjs";

const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

async function ingest(input, { routes = {}, env = {}, remote = `${SITE}.git`, home = {} } = {}) {
  const replies = Object.fromEntries(Object.entries(REPLIES).map(([path, body]) => [path, { body }]));
  const sandbox = await createSandbox({
    standIn: new URL("../support/stand-ins/github.mjs", import.meta.url),
    script: { routes: { ...replies, ...routes } },
    programs: { gh: which("gh") },
    env: () => ({ GH_HOST: HOST, GH_TOKEN: "dummy", GH_TELEMETRY: "false", ...env }),
  });
  sandbox.home.write({
    ".config/gh/config.yml": `version: "1"\nhttp_unix_socket: ${sandbox.url}\n`,
    ...home,
  });
  const repo = createProject();
  if (remote) repo.git("remote", "add", "origin", remote);
  const args = [bin, "ingest", input, "--harness", "verbatim", "--json"];
  const { stdout } = await sandbox.start(process.execPath, args, { cwd: repo.dir }).done;
  const pages = readdirSync(repo.path(PAGES)).filter((name) => name !== "billing.md");
  const text = pages.map((name) => repo.read(`${PAGES}/${name}`)).join("\n");
  return { json: JSON.parse(stdout), text, requests: sandbox.requests };
}

const skipped = ({ warnings }) => warnings.find(({ code }) => code === "input-skipped")?.message;

test.each(["github:pr:7", "github:issue:7", `${SITE}/pull/7/files#top`])(
  "%s reads every page",
  async (input) => {
    const { json, text } = await ingest(input, { env: { GH_FORCE_TTY: "80", CLICOLOR_FORCE: "1" } });
    expect(json).toMatchObject({ status: "done" });
    const count = (word) => new Set(text.match(new RegExp(`${word} \\d+$`, "gm"))).size;
    expect(["remark", "verdict", "question", "\\+line"].map(count)).toEqual([205, 101, 100, 101]);
    expect(text).toMatch(/question 1\n\n## Reply .* a deleted account.*\n\n> late answer/);
    for (const expected of [
      `url: ${SITE}/pull/7`,
      "from `three` into `main`: merged.\n\n> The gateway bans a fourth.",
      "> Write `<!-- kept -->` there.\n",
      "## Thread on `src/retry.ts:42` (outdated) by",
      "## Thread on `src/all.ts` by",
      "`yarn.lock` (lock file)",
      "`logo.png` (binary",
    ])
      expect(text).toContain(expected);
    expect(text).not.toContain("HIDDEN");
    expect(skipped(json)).toMatch(/the comment by spammer, .* \(hidden on GitHub\)/);
  },
);

test("a secret in a title, a description or a comment is redacted", async () => {
  const token = githubToken();
  const issue = { ...REPLIES[`${API}/issues/8`], title: `Leak of _${token}_`, body: keyLines().join("\r\n") };
  const comments = [comment(1, `It is **${token.replace("_", "\\_")}**.`)];
  const routes = { [`${API}/issues/8`]: { body: issue }, [`${API}/issues/8/comments`]: { body: comments } };
  const { json, text } = await ingest("github:issue:8", { routes });
  expect(json).toMatchObject({ status: "done", warnings: [{ code: "secret-redacted" }] });
  expect(text).toContain("It is **‹redacted-github-token›**.");
  for (const secret of [token.slice(4, 20), keyLines()[1]])
    expect(`${JSON.stringify(json)}${text}`.toLowerCase()).not.toContain(secret.toLowerCase());
});

test("an issue's URL needs no remote", async () => {
  const { text, requests } = await ingest(`${SITE}/issues/8`, { remote: null });
  expect(text).toContain(`url: ${SITE}/issues/8`);
  expect(text).toContain("It is the index.");
  expect(requests.map(({ method }) => method)).toEqual(["GET", "GET"]);
});

test.each([
  ["issues/10", ": closed as not planned."],
  ["issues/11", ": closed as completed."],
  ["issues/12", ": closed as a duplicate."],
  ["pull/20", ": open, as a draft."],
  ["pull/21", "from `visitor:main` in a fork into `main`: closed without merging."],
])("%s says how the matter stands", async (path, words) => {
  expect((await ingest(`${SITE}/${path}`)).text).toContain(words);
});

test.each([
  ["other/store", `${SITE}.git`],
  [`${HOST}/other/store`, null],
])("GH_REPO=%s chooses the repository, where the remote is %s", async (GH_REPO, remote) => {
  const { text } = await ingest("github:pr:7", { env: { GH_REPO }, remote });
  expect(text).toContain("Pull request other/store#7 by");
});

const ENTERPRISE = {
  env: { GH_HOST: undefined, GH_ENTERPRISE_TOKEN: "dummy" },
  home: {
    ".config/gh/hosts.yml":
      "git.localhost:\n  user: me\n  oauth_token: dummy\n  users: { me: { oauth_token: dummy } }\n",
  },
};

test("a URL on an Enterprise host that gh is logged in to is read through gh", async () => {
  const { text, requests } = await ingest("https://Git.localhost/acme/shop/issues/8", ENTERPRISE);
  expect(text).toContain("It is the index.");
  expect(requests[0]).toMatchObject({ host: "git.localhost", path: `/api/v3${API}/issues/8` });
});

test("a URL on any other host is left to the web reader, and gh sends it nothing", async () => {
  const { json, requests } = await ingest("https://localhost/acme/shop/issues/8", ENTERPRISE);
  expect(json.error).toMatchObject({ code: "input-unreadable", message: expect.stringContaining("fetched") });
  expect(requests).toEqual([]);
});

test("a request that GitHub fails once is made again, and nothing is lost", async () => {
  const path = `${API}/issues/8/comments`;
  const { json, text, requests } = await ingest(`${SITE}/issues/8`, {
    routes: { [path]: { body: REPLIES[path], failures: 1 } },
  });
  expect([text, skipped(json)]).toEqual([expect.stringContaining("It is the index."), undefined]);
  expect(requests.filter((request) => request.path === path)).toHaveLength(2);
});

const filesFail = (status, message) => ({ routes: { [`${API}/pulls/7/files`]: failure(status, message) } });

test.each([
  [500, "Server Error", 3],
  [422, "The diff takes too long", 1],
])(
  "when the file list fails with %i, the discussion is read, with a warning",
  async (status, message, tries) => {
    const { json, text, requests } = await ingest("github:pr:7", filesFail(status, message));
    expect(json.status).toBe("done");
    expect(skipped(json)).toMatch(new RegExp(`the whole diff .*${message}`));
    expect(text).toMatch(/remark 205.*The whole diff is left out/s);
    expect(requests.filter(({ path }) => path.endsWith("/files"))).toHaveLength(tries);
  },
);

const secondPage = (status, message) => ({
  routes: { [`${API}/issues/7/comments?page=2`]: failure(status, message) },
});

test.each([
  ["usage", "github:pr:--web", {}],
  ["input-not-found", "github:pr:9", {}],
  ["github-no-repository", "github:pr:7", { remote: null }],
  ["github-no-repository", "github:pr:7", { env: { GH_REPO: "store" } }],
  ["gh-logged-out", "github:pr:7", { env: { GH_TOKEN: undefined, GH_HOST: undefined } }],
  ["gh-logged-out", "github:pr:7", secondPage(401, "Bad credentials")],
  ["github-rate-limited", "github:pr:7", secondPage(403, "API rate limit exceeded")],
  ["github-rate-limited", "github:pr:7", filesFail(403, "API rate limit exceeded")],
  ["github-failed", "github:pr:7", secondPage(502, "Bad Gateway")],
  ["github-failed", "github:pr:7", secondPage(200, "Not a list")],
  [
    "input-too-large",
    "github:pr:7",
    { routes: { [`${API}/pulls/7`]: { body: { ...PULL, changed_files: 4000 } } } },
  ],
])("%s for %s writes nothing (%#)", async (code, input, options) => {
  expect(await ingest(input, options)).toMatchObject({ json: { error: { code } }, text: "" });
});

test("without gh, the error says how to get it", async () => {
  const programs = createFolder();
  for (const name of ["git", "nsenter"]) symlinkSync(which(name), programs.path(name));
  const { json } = await ingest("github:pr:7", { env: { PATH: programs.dir } });
  expect(json.error).toMatchObject({ code: "gh-missing", hint: expect.stringContaining("cli.github.com") });
});
