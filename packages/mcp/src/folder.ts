import { fileURLToPath } from "node:url";
import { AlmanacError, type App } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";

/** Gives the folder in which a call works. */
export type FindFolder = () => Promise<string>;

const ROOTS_TIMEOUT_MS = 5_000;

/**
 * Looks for a wiki from `cwd`, then from `CLAUDE_PROJECT_DIR`, then from each of the client's roots. If there is none,
 * the client's project is where one is missing, and where an ingest makes it.
 */
export function createFolderSearch({ server }: McpServer, { wiki }: App, cwd: string): FindFolder {
  let found: string | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    found = undefined;
  });

  async function roots(): Promise<string[]> {
    if (!server.getClientCapabilities()?.roots) return [];
    // Some clients declare roots and cannot list them. The other folders must still serve those.
    const answer = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => undefined);
    return (answer?.roots ?? []).flatMap(({ uri }) => localPath(uri) ?? []);
  }

  async function firstWithWiki(folders: string[]): Promise<string | undefined> {
    for (const folder of folders) {
      try {
        await wiki.search({ cwd: folder, limit: 1, also: false });
        return folder;
      } catch (error) {
        if (!(error instanceof AlmanacError)) throw error;
        // Any other failure is that of a wiki, and the call itself reports it.
        if (error.code !== "wiki-not-found" && error.code !== "folder-not-found") return folder;
      }
    }
    return undefined;
  }

  return async () => {
    const project = process.env.CLAUDE_PROJECT_DIR ? [process.env.CLAUDE_PROJECT_DIR] : [];
    found ??= await firstWithWiki([cwd, ...project]);
    if (found) return found;
    const listed = await roots();
    found = await firstWithWiki(listed);
    return found ?? project[0] ?? listed[0] ?? cwd;
  };
}

/** Undefined for a root that is no folder of this machine. */
function localPath(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
