import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { startViewer } from "../../../test-support/viewer.js";
import { createProject, PAGES, page } from "../../../test-support/wiki.js";
import { keyOf } from "../../viewer/src/data.js";

async function view(folder) {
  const { url, stop } = await startViewer(folder.dir);
  onTestFinished(stop);
  const ask = (path) => fetch(`${url}data/${path}`);
  const data = async (path) => (await ask(path)).json();

  /** Connects as an open page does. `next` gives the stream's next message, whenever it comes. */
  async function listen() {
    const response = await fetch(`${url}events`);
    expect(response.headers.get("content-type")).toBe("text/event-stream");
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    async function next() {
      while (!unread.includes("\n\n")) {
        const { done, value } = await reader.read();
        if (done) throw new Error("the stream of events ended");
        unread += value;
      }
      const [message] = unread.split("\n\n", 1);
      unread = unread.slice(message.length + 2);
      return message;
    }
    return { next, leave: () => reader.cancel() };
  }
  return { ask, data, listen };
}

const [OPEN, CHANGED] = [": open", "data: changed"];
const BILLING = `pages/${keyOf("billing")}.json`;

test("every listener is told of a new page, an edit and a removal, with no request to prompt it", async () => {
  const repo = createProject();
  const { ask, data, listen } = await view(repo);
  const [staying, leaving] = [await listen(), await listen()];
  expect([await staying.next(), await leaving.next()]).toEqual([OPEN, OPEN]);

  repo.write({ [`${PAGES}/queues.md`]: page("Queues") });
  expect([await staying.next(), await leaving.next()]).toEqual([CHANGED, CHANGED]);
  expect((await data("site.json")).pages.map(({ id }) => id)).toEqual(["billing", "queues"]);
  await leaving.leave();

  repo.write({ [`${PAGES}/billing.md`]: page("Billing", "Invoices go out weekly.") });
  expect(await staying.next()).toBe(CHANGED);
  expect((await data(BILLING)).html).toContain("weekly");
  expect(await data("search?q=weekly")).toMatchObject([{ id: "billing" }]);

  rmSync(repo.path(PAGES, "billing.md"));
  expect(await staying.next()).toBe(CHANGED);
  expect((await ask(BILLING)).status).toBe(404);
});

test("a page is sent before its verdict, which is then announced", async () => {
  const repo = createProject({
    [`${PAGES}/billing.md`]: page("Billing", "Text.", "files: [src/retry.ts]\n"),
  });
  repo.git("rm", "-q", "src/retry.ts");
  repo.commit();
  const { data, listen } = await view(repo);
  const { next } = await listen();
  expect(await next()).toBe(OPEN);

  expect((await data(BILLING)).stale).toBeUndefined();
  expect(await next()).toBe(CHANGED);
  // The first announcement may be of the pages, which were written a moment ago.
  while (!(await data(BILLING)).stale) expect(await next()).toBe(CHANGED);
  expect((await data("site.json")).stale).toEqual({ billing: "broken" });
});

test("outside Git, a change that nobody heard is told to the first listener", async () => {
  const folder = createFolder({ [`${PAGES}/billing.md`]: page("Billing") });
  const { data, listen } = await view(folder);
  folder.write({ [`${PAGES}/billing.md`]: page("Invoices") });
  expect((await data("site.json")).pages).toMatchObject([{ title: "Invoices" }]);
  expect(await data("stale.json")).toEqual({});

  const { next } = await listen();
  expect([await next(), await next()].sort()).toEqual([OPEN, CHANGED]);
});
