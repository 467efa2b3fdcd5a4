import type {
  McpServer,
  ReadResourceTemplateCallback,
  ResourceMetadata,
  ResourceTemplate,
} from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  type ListResourcesResult,
  ListResourcesResultSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";

const PAGE_SIZE = 100;

/**
 * Registers the server's first resource, and has `resources/list` answer in pages. The SDK lists all resources at once
 * and ignores the cursor, so this wraps the handler that it installs meanwhile. A handler of our own would omit the
 * resources that a caller adds to the server.
 */
export function registerPagedResource(
  mcp: McpServer,
  ...resource: [name: string, ResourceTemplate, ResourceMetadata, ReadResourceTemplateCallback]
): void {
  const { server } = mcp;
  const original = server.setRequestHandler;
  const setHandler = original.bind(server);
  server.setRequestHandler = (schema, handler) => {
    if (!Object.is(schema, ListResourcesRequestSchema)) return setHandler(schema, handler);
    setHandler(schema, async (request, extra) => {
      const { params } = ListResourcesRequestSchema.parse(request);
      return pageOf(ListResourcesResultSchema.parse(await handler(request, extra)), params?.cursor);
    });
  };
  try {
    mcp.registerResource(...resource);
  } finally {
    server.setRequestHandler = original;
  }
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
