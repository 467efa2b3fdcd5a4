// All that a CI job talks to: the model, GitHub's and GitLab's pull requests, Git over HTTP, and an npm registry.
// The pull requests are kept in the JSON file `pullsFile`, which the test may read and change between jobs.
// Two tokens are known: "read-token" and "write-token".
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer, json } from "node:stream/consumers";
import startModel from "./anthropic.mjs";
import startGithub from "./github.mjs";
import { branch, failure, pull } from "./github-replies.mjs";

const mayUse = (token, writes) => token === "write-token" || (token === "read-token" && !writes);

export const asGithubPull = (kept) =>
  pull(kept.number, kept.title, kept.body, {
    state: kept.state === "open" ? "open" : "closed",
    merged_at: kept.state === "merged" ? "2024-01-03T00:00:00Z" : null,
    head: { ...branch("acme", kept.branch), sha: kept.head },
    base: branch("acme", kept.base),
  });

/** A list has fewer of a pull request's fields. */
export function asListedPull(kept) {
  const absent =
    /^(additions|changed_files|comments|commits|deletions|review_comments|maintainer_can_modify|mergeable.*|merged|merged_by)$/;
  return Object.fromEntries(Object.entries(asGithubPull(kept)).filter(([name]) => !absent.test(name)));
}

const asMergeRequest = ({ number, state, head, body }) => ({
  iid: number,
  state: state === "open" ? "opened" : state,
  sha: head,
  description: body,
  web_url: `https://gitlab.localhost/acme/shop/-/merge_requests/${number}`,
  source_project_id: 1,
  target_project_id: 1,
});

function createPulls({ pullsFile, remote }) {
  const tipOf = (name) => execFileSync("git", ["rev-parse", name], { cwd: remote, encoding: "utf8" }).trim();
  const all = () =>
    JSON.parse(readFileSync(pullsFile, "utf8")).map((each) =>
      each.state === "open" ? { ...each, head: tipOf(each.branch) } : each,
    );
  const save = (pulls, number) => {
    writeFileSync(pullsFile, JSON.stringify(pulls));
    return all().find((each) => each.number === number);
  };
  return {
    from: (name) => all().filter((each) => each.branch === name),
    open(fields) {
      const number = 30 + all().length;
      return save([{ ...fields, number, state: "open" }, ...all()], number);
    },
    setBody: (number, body) =>
      save(
        all().map((each) => (each.number === number ? { ...each, body } : each)),
        number,
      ),
  };
}

const githubRoute = (pulls) => async (request, url) => {
  const { method } = request;
  if (!mayUse(request.headers.authorization?.split(" ")[1], method !== "GET"))
    return failure(403, "Resource not accessible by integration");
  if (method === "PATCH")
    return {
      body: asGithubPull(pulls.setBody(Number(url.pathname.split("/").at(-1)), (await json(request)).body)),
    };
  if (url.pathname !== "/repos/acme/shop/pulls") return undefined;
  if (method === "GET")
    return { body: pulls.from(url.searchParams.get("head").replace("acme:", "")).map(asListedPull) };
  const { head, ...fields } = await json(request);
  return { status: 201, body: asGithubPull(pulls.open({ ...fields, branch: head })) };
};

async function gitlabReply(pulls, request, url) {
  if (request.method === "GET") return pulls.from(url.searchParams.get("source_branch")).map(asMergeRequest);
  const { source_branch, target_branch, title, description: body } = await json(request);
  return asMergeRequest(
    request.method === "PUT"
      ? pulls.setBody(Number(url.pathname.split("/").at(-1)), body)
      : pulls.open({ branch: source_branch, base: target_branch, title, body }),
  );
}

async function serveGit(remote, request, url, response) {
  const [, token] = atob(request.headers.authorization?.split(" ")[1] ?? "").split(":");
  if (!mayUse(token, request.url.includes("receive-pack")))
    return response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: remote,
    GIT_HTTP_EXPORT_ALL: "1",
    REMOTE_USER: "job",
    PATH_INFO: url.pathname.replace("/shop.git", ""),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  };
  const { stdout } = spawnSync("git", ["http-backend"], { env, input: await buffer(request) });
  const end = stdout.indexOf("\r\n\r\n");
  const headers = stdout.subarray(0, end).toString().split("\r\n");
  response
    .writeHead(200, Object.fromEntries(headers.map((line) => line.split(": "))))
    .end(stdout.subarray(end + 4));
}

/** `agent` is the registry's only package: `{ manifest, tarball }`. Gives `{ model, github, server }`. */
export default async function start({ turns, routes, agent, ...state }, onRequest) {
  const pulls = createPulls(state);
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const path = decodeURIComponent(url.pathname);
    const send = (value) =>
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(value));
    const { name, version } = agent.manifest;
    onRequest({ method: request.method, path });
    if (path.startsWith("/shop.git/")) return serveGit(state.remote, request, url, response);
    if (
      path.startsWith("/api/v4/projects/1/merge_requests") &&
      request.headers["private-token"] === "write-token"
    )
      return send(await gitlabReply(pulls, request, url));
    if (path === "/npm/agent.tgz") return response.end(readFileSync(agent.tarball));
    if (path !== `/npm/${name}`) return response.writeHead(404).end();
    send({
      name,
      versions: { [version]: { ...agent.manifest, dist: { tarball: `${url.origin}/npm/agent.tgz` } } },
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    model: await startModel({ turns }, onRequest),
    github: await startGithub({ routes, routeFor: githubRoute(pulls) }, onRequest),
    server: `http://127.0.0.1:${server.address().port}`,
  };
}
