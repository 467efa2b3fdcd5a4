import type { App } from "@codealmanac/core";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import manifest from "../package.json" with { type: "json" };
import { createFolderSearch } from "./folder.js";
import { addIngestTool } from "./ingest.js";
import { addNoteTool } from "./note.js";
import { addPages } from "./pages.js";
import { addReadingTools } from "./reading.js";

export interface McpOptions {
  /** A folder in the project. */
  cwd: string;
  /** If `cwd` leads to no wiki, look in `CLAUDE_PROJECT_DIR` and then in the client's roots. */
  searchClientFolders?: boolean;
  /** Offer a tool that records a note, which adds one file to the wiki. */
  allowNote?: boolean;
  /** Offer a tool that starts a run, which writes pages and may spend money. */
  allowIngest?: boolean;
  /** For that tool. */
  harness?: string;
  /** Cancels its runs. */
  signal?: AbortSignal;
}

/** Every call reads the wiki as it is at that moment. */
export function createMcpServer(app: App, options: McpOptions): McpServer {
  const instructions =
    "This repository's wiki: decisions, invariants and pitfalls. Call context before changing unfamiliar code.";
  const server = new McpServer({ name: "codealmanac", version: manifest.version }, { instructions });
  const folder = options.searchClientFolders
    ? createFolderSearch(server, app, options.cwd)
    : async () => options.cwd;
  addReadingTools(server, app, folder);
  addPages(server, app, folder);
  if (options.allowNote) addNoteTool(server, app, folder);
  if (options.allowIngest) addIngestTool(server, app, folder, options);
  // The SDK promises these notifications unasked. The tools never change, and nothing watches the pages.
  server.server.registerCapabilities({ tools: { listChanged: false }, resources: { listChanged: false } });
  return server;
}

/** Resolves once the client has gone, which also cancels any run that it started. */
export async function serveStdio(app: App, options: McpOptions): Promise<void> {
  const gone = new AbortController();
  await createMcpServer(app, { ...options, signal: gone.signal }).connect(new StdioServerTransport());
  await new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  gone.abort();
}
