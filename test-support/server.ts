import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Serves `handle` on a loopback address until the test ends, and gives its URL. */
export async function serve(handle, host = "127.0.0.1") {
  const server = createServer(handle).listen(0, host);
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://${host}:${server.address().port}`;
}
