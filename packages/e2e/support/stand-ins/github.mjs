// GitHub's API on a Unix socket. `routes` maps a path to `{ status, body }`; a list is served in pages.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";

export default async function start({ routes }, onRequest) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    onRequest({ method: request.method, host: url.host, path: url.pathname });
    const page = Number(url.searchParams.get("page") ?? 1);
    const size = Number(url.searchParams.get("per_page") ?? 30);
    const route = routes[`${url.pathname}?page=${page}`] ?? routes[url.pathname];
    let { status = 200, body } = route ?? { status: 404, body: { message: "Not Found" } };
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
