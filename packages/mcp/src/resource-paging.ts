import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  type ListResourcesResult,
  ListResourcesResultSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";

const PAGE_SIZE = 100;

/**
 * The SDK lists all resources at once, and ignores the cursor. This wraps the handler that it installs with the first
 * resource, so call it before that. A handler of our own would omit the resources that a caller adds to the server.
 */
export function pageResourceList({ server }: McpServer): void {
  const setHandler = server.setRequestHandler.bind(server);
  server.setRequestHandler = (schema, handler) => {
    if (!Object.is(schema, ListResourcesRequestSchema)) return setHandler(schema, handler);
    setHandler(schema, async (request, extra) => {
      const { params } = ListResourcesRequestSchema.parse(request);
      return pageOf(ListResourcesResultSchema.parse(await handler(request, extra)), params?.cursor);
    });
  };
}

function pageOf({ resources }: ListResourcesResult, cursor = "0"): ListResourcesResult {
  if (!/^\d+$/.test(cursor))
    throw new McpError(ErrorCode.InvalidParams, "the cursor is not one of this server's");
  const end = Number(cursor) + PAGE_SIZE;
  return {
    resources: resources.slice(Number(cursor), end),
    ...(end < resources.length && { nextCursor: String(end) }),
  };
}
