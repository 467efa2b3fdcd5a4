import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES } from "../../../test-support/wiki.js";
import { githubToken, keyLines } from "../../secrets/test/made-up.js";
import { createSandbox } from "../support/sandbox.js";

const HOST = "github.localhost";
const SITE = `https://${HOST}/acme/shop`;
const API = "/repos/acme/shop";
const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const post = (body, more = {}) => ({ user: { login: "author" }, created_at: "2024-01-02", body, ...more });
const note = (id, body, more = {}) => post(body, { id, path: "src/retry.ts", line: 1, ...more });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const file = (filename, patch) => ({ filename, patch, status: "modified", changes: patch ? 1 : 0 });

const PULL = post("The gateway bans a fourth.", {
  title: "Stop at three",
  state: "closed",
  merged_at: "2024-01-03",
  html_url: `${SITE}/pull/7`,
  changed_files: 103,
  base: { ref: "main" },
  head: { ref: "three" },
});
const REPLIES = {
  "/graphql": { data: { repository: { url: SITE } } },
  [`${API}/pulls/7`]: PULL,
  [`${API}/issues/7`]: { ...PULL, pull_request: {} },
  [`${API}/issues/7/comments`]: many(205, (n) => post(`remark ${n}`)),
  [`${API}/pulls/7/reviews`]: [
    ...many(101, (id) => post(`verdict ${id}`, { id, state: "APPROVED" })),
    post("HIDDEN", { id: 900, state: "PENDING" }),
  ],
  [`${API}/pulls/7/comments`]: [
    ...many(100, (id) => note(id, `question ${id}`)),
    note(101, "late answer", { in_reply_to_id: 1, user: null }),
    note(102, "HIDDEN", { pull_request_review_id: 900 }),
  ],
  [`${API}/pulls/7/files`]: [
    ...many(101, (n) => file(`src/${n}.ts`, `@@ -0,0 +1 @@\n+line ${n}`)),
    file("yarn.lock", "+HIDDEN"),
    file("logo.png"),
  ],
  [`${API}/issues/8`]: post(null, { title: "Slow", state: "open", html_url: `${SITE}/issues/8` }),
  [`${API}/issues/8/comments`]: [post("It is the index.")],
};

async function ingest(input, { routes = {}, env = {}, remote = `${SITE}.git` } = {}) {
  const replies = Object.fromEntries(Object.entries(REPLIES).map(([path, body]) => [path, { body }]));
  const sandbox = await createSandbox({
    standIn: new URL("../support/stand-ins/github.mjs", import.meta.url),
    script: { routes: { ...replies, ...routes } },
    programs: { gh: which("gh") },
    env: () => ({ GH_HOST: HOST, GH_TOKEN: "dummy", GH_TELEMETRY: "false", ...env }),
  });
  sandbox.home.write({ ".config/gh/config.yml": `version: "1"\nhttp_unix_socket: ${sandbox.url}\n` });
  const repo = createProject();
  if (remote) repo.git("remote", "add", "origin", remote);
  const args = [bin, "ingest", input, "--harness", "verbatim", "--json"];
  const { stdout } = await sandbox.start(process.execPath, args, { cwd: repo.dir }).done;
  const pages = readdirSync(repo.path(PAGES)).filter((name) => name !== "billing.md");
  const text = pages.map((name) => repo.read(`${PAGES}/${name}`)).join("\n");
  return { json: JSON.parse(stdout), text, requests: sandbox.requests };
}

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
      PULL.body,
      ": merged.",
      "`yarn.lock` (lock file)",
      "`logo.png` (binary",
    ])
      expect(text).toContain(expected);
    expect(text).not.toContain("HIDDEN");
  },
);

test("a secret in a title, a description or a comment is redacted", async () => {
  const token = githubToken();
  const issue = { ...REPLIES[`${API}/issues/8`], title: `Leak of _${token}_`, body: keyLines().join("\r\n") };
  const comments = [post(`It is **${token.replace("_", "\\_")}**.`)];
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

const secondPage = (status, message) => ({
  routes: { [`${API}/issues/7/comments?page=2`]: { status, body: { message } } },
});

test.each([
  ["usage", "github:pr:--web", {}],
  ["input-not-found", "github:pr:9", {}],
  ["github-no-repository", "github:pr:7", { remote: null }],
  ["gh-logged-out", "github:pr:7", { env: { GH_TOKEN: undefined, GH_HOST: undefined } }],
  ["gh-logged-out", "github:pr:7", secondPage(401, "Bad credentials")],
  ["github-rate-limited", "github:pr:7", secondPage(403, "API rate limit exceeded")],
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
