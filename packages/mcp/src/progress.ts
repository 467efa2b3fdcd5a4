import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";

/** An agent can think in silence for minutes, and the SDK's client gives up after one. */
const REPEAT_MS = 10_000;

/** Passes the work's messages to a client that has asked for progress, and repeats the last while the work goes on. */
export async function withProgress<T>(
  { _meta, sendNotification }: RequestHandlerExtra<ServerRequest, ServerNotification>,
  work: (onProgress?: (message: string) => void) => Promise<T>,
): Promise<T> {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return work();
  let progress = 0;
  let latest = "Starting";
  const report = (message: string) => {
    latest = message;
    const params = { progressToken, progress: ++progress, message };
    // Sending fails only when the client has gone, and that cancels the work anyway.
    sendNotification({ method: "notifications/progress", params }).catch(() => {});
  };
  report(latest);
  const timer = setInterval(() => report(latest), REPEAT_MS);
  try {
    return await work(report);
  } finally {
    clearInterval(timer);
  }
}
