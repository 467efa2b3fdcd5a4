import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { serve } from "../../../test-support/server.js";
import { download, isPublicAddress } from "../src/web/download.js";

const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();

test("addresses are told apart without connecting to any", () => {
  const closed = [
    "127.0.0.1",
    "10.1.2.3",
    "192.168.0.1",
    "169.254.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::1",
    "fd00::1",
    "::ffff:10.0.0.1",
  ];
  expect(closed.filter(isPublicAddress)).toEqual([]);
  expect(["93.184.216.34", "2606:2800:220:1::1"].every(isPublicAddress)).toBe(true);
});

test("a public address may not redirect to a private one, which is never contacted", async () => {
  let visits = 0;
  const inner = await serve((_, response) => response.end(`visit ${++visits}`), "127.0.0.2");
  const outer = new URL(await serve(redirect(inner)));
  await expect(download(outer, { isPublic: (address) => address === "127.0.0.1" })).rejects.toThrow(
    "a private address",
  );
  expect(String((await download(outer)).bytes)).toBe("visit 1");
});

test.each([
  ["more than 5 times", redirect("/again")],
  ["a file: address", redirect("file:///notes.md")],
  ["404", (_, response) => response.writeHead(404).end()],
  [
    "over 20 MB",
    (_, response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(21 * 2 ** 20))),
  ],
])("a download is refused: %s", async (words, handle) => {
  await expect(download(new URL(await serve(handle)))).rejects.toThrow(words);
});

test("a body that never ends runs out of time", async () => {
  const url = new URL(await serve((_, response) => response.write("a")));
  await expect(download(url, { seconds: 0.3 })).rejects.toThrow("more than 0.3 seconds");
});
