import { AlmanacError, type App, markPage, retiredLabel } from "@codealmanac/core";
import { type McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpError } from "@modelcontextprotocol/sdk/types.js";
import type { FindFolder } from "./folder.js";
import { registerPagedResource } from "./resource-paging.js";

const PREFIX = "codealmanac://pages/";
const mimeType = "text/markdown";

/** The code in every version of the protocol that the SDK speaks. From 2026-07-28 on it is -32602. */
const RESOURCE_NOT_FOUND = -32002;
const NOT_FOUND_CODES = new Set(["page-not-found", "heading-not-found", "wiki-not-found"]);

export function addPages(server: McpServer, { wiki }: App, folder: FindFolder): void {
  async function list() {
    const pages = await wiki.list({ cwd: await folder(), also: false }).catch((error: unknown) => {
      if (error instanceof AlmanacError && error.code === "wiki-not-found") return [];
      throw error;
    });
    const uriOf = (id: string) => PREFIX + id.split("/").map(encodeURIComponent).join("/");
    return {
      resources: pages.map(({ id, title, summary, unchecked, retired }) => ({
        uri: uriOf(id),
        name: id,
        title,
        description: unchecked
          ? "A note, not yet checked."
          : retired
            ? `No longer holds: ${retiredLabel(retired)}. ${summary}`.trim()
            : summary,
      })),
    };
  }
  async function show(uri: string) {
    try {
      return await wiki.show({ cwd: await folder(), page: decodeURIComponent(uri.slice(PREFIX.length)) });
    } catch (error) {
      const isMissing =
        error instanceof URIError || (error instanceof AlmanacError && NOT_FOUND_CODES.has(error.code));
      throw isMissing ? new McpError(RESOURCE_NOT_FOUND, error.message, { uri }) : error;
    }
  }
  registerPagedResource(
    server,
    "page",
    new ResourceTemplate(`${PREFIX}{+id}`, { list }),
    { mimeType },
    async ({ href: uri }) => {
      const page = await show(uri);
      const { body, notes } = markPage(page);
      const title = /^\s*# /.test(page.body) ? [] : [`# ${page.title}`];
      return { contents: [{ uri, mimeType, text: [...title, ...notes, body].join("\n\n") }] };
    },
  );
}
