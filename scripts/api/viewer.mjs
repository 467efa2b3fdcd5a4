import { once } from "node:events";
import { fieldFacts } from "./facts.mjs";

const ROUTES = [
  "/",
  "/events",
  "/data/site.json",
  "/data/stale.json",
  "/data/graph.json",
  "/data/health.json",
  "/data/runs.json",
  "/data/search?q=retries",
  "/data/pages/missing.json",
  "/data/files/missing.json",
  "/missing",
];
/** The key of `src/retry.ts`. It is written out, as the way in which keys are made is part of the route. */
const FILE_KEY = "4c5b8592d19a536b";

/** Asks a running viewer for each route. `announced` is what `serve --json` printed. */
export async function readViewer(project) {
  const server = project.start(["serve", "--port", "0", "--json"]);
  const closed = once(server, "close");
  try {
    const announced = JSON.parse((await Promise.race([once(server.stdout, "data"), closed]))[0]);
    const subjects = {};
    async function visit(subject, path, method = "GET") {
      const response = await fetch(new URL(path, announced.url), { method });
      const [type] = response.headers.get("content-type").split(";");
      const facts = [`status ${response.status}`, `type ${type}`];
      if (type === "text/event-stream") await response.body.cancel();
      const body =
        type === "text/event-stream"
          ? undefined
          : await response[type === "application/json" ? "json" : "text"]();
      if (type === "application/json") facts.push(...fieldFacts(body));
      subjects[`${method} ${subject}`] = [...(subjects[`${method} ${subject}`] ?? []), ...facts];
      return body;
    }
    const bodies = {};
    for (const route of ROUTES) bodies[route] = await visit(route, route);
    await visit("/", "/", "POST");
    await visit("/viewer-assets/*", /viewer-assets\/[^"]+\.js/.exec(bodies["/"])[0]);
    await visit("/data/files/KEY.json", `/data/files/${FILE_KEY}.json`);
    for (const { id } of bodies["/data/runs.json"])
      await visit("/data/runs/ID.json", `/data/runs/${id}.json`);
    subjects["links in pages"] = [];
    for (const { key } of bodies["/data/site.json"].pages) {
      const { html } = await visit("/data/pages/KEY.json", `/data/pages/${key}.json`);
      subjects["links in pages"].push(...(html.match(/(?<=href=")#\/[^"]+/g) ?? []));
    }
    return { subjects, announced };
  } finally {
    server.kill();
    await closed;
  }
}
