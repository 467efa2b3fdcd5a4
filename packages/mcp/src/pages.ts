import { AlmanacError, type App, markPage } from "@codealmanac/core";
import { type McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";

const PREFIX = "codealmanac://pages/";
const mimeType = "text/markdown";

export function addPages(server: McpServer, { wiki }: App, cwd: string): void {
  async function list() {
    const pages = await wiki.list({ cwd }).catch((error: unknown) => {
      if (error instanceof AlmanacError && error.code === "wiki-not-found") return [];
      throw error;
    });
    const uriOf = (id: string) => PREFIX + id.split("/").map(encodeURIComponent).join("/");
    return {
      resources: pages.map(({ id, title, summary }) => ({
        uri: uriOf(id),
        name: id,
        title,
        description: summary,
      })),
    };
  }
  server.registerResource(
    "page",
    new ResourceTemplate(`${PREFIX}{+id}`, { list }),
    { mimeType },
    async ({ href: uri }) => {
      const page = await wiki.show({ cwd, page: decodeURIComponent(uri.slice(PREFIX.length)) });
      const { body, notes } = markPage(page);
      const title = /^\s*# /.test(page.body) ? [] : [`# ${page.title}`];
      return { contents: [{ uri, mimeType, text: [...title, ...notes, body].join("\n\n") }] };
    },
  );
}
