import { App } from '@codealmanac/core';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

interface McpOptions {
    /** A folder in the project. */
    cwd: string;
    /** Offer a tool that starts a run, which writes pages and may spend money. */
    allowIngest?: boolean;
    /** For that tool. */
    harness?: string;
    /** Cancels its runs. */
    signal?: AbortSignal;
}
/** Every call reads the wiki as it is at that moment. */
declare function createMcpServer(app: App, options: McpOptions): McpServer;
/** Resolves once the client has gone, which also cancels any run that it started. */
declare function serveStdio(app: App, options: McpOptions): Promise<void>;

export { type McpOptions, createMcpServer, serveStdio };
