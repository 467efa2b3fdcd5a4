// GitHub's API on a Unix socket. `routes` maps a path to `{ status, body }`; a list is served in pages.
// A route with `failures` first answers that many requests with a 502. GraphQL only says where a repository is.
// `routeFor(request, url)` is asked first, for routes that have a state.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { failure } from "./github-replies.mjs";

export default async function start({ routes, routeFor }, onRequest) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    onRequest({ method: request.method, host: url.host, path: url.pathname });
    // GitHub Enterprise has the same API below /api.
    const path = url.pathname.replace(/^\/api(\/v3)?/, "");
    const page = Number(url.searchParams.get("page") ?? 1);
    const size = Number(url.searchParams.get("per_page") ?? 30);
    const route =
      path === "/graphql"
        ? await locate(request)
        : ((await routeFor?.(request, url)) ?? routes[`${path}?page=${page}`] ?? routes[path]);
    if (route?.failures > 0) {
      route.failures--;
      return response.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
    }
    let { status = 200, body } = route ?? failure(404, "Not Found");
    if (Array.isArray(body)) {
      url.searchParams.set("page", page + 1);
      if (body.length > page * size) response.setHeader("Link", `<${url}>; rel="next"`);
      body = body.slice((page - 1) * size, page * size);
    }
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
  });
  const socket = join(process.env.TMPDIR, "github.sock");
  await once(server.listen(socket), "listening");
  return socket;
}

async function locate(request) {
  const { owner, name } = (await json(request)).variables;
  const host = request.headers.host.replace(/^api\./, "");
  return { body: { data: { repository: { url: `https://${host}/${owner}/${name}` } } } };
}
