import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { startCli } from "../../../test-support/cli.js";
import { createWiki } from "./index-scene.js";

const SLOW = 180_000;

test.each(["no", "a corrupt"])(
  "forty searches started together on %s index all succeed",
  { timeout: SLOW },
  async (kind) => {
    const { index, find } = createWiki({ pages: 50 });
    if (kind !== "no") {
      mkdirSync(dirname(index));
      writeFileSync(index, "Not a database. ".repeat(500));
    }
    const results = await Promise.all(Array.from({ length: 40 }, () => find("walrus")));
    expect(results).toEqual(Array(40).fill(["animal"]));
    expect(await find("walrus")).toEqual(["animal"]);
  },
);

test("a kill during indexing leaves nothing that misleads the next search", { timeout: SLOW }, async () => {
  const { cwd, env, index, find } = createWiki({ pages: 1500 });
  const { child, done } = startCli(cwd, ["search", "walrus"], { env });
  // Pages have spilled into the file, which only the journal can now put right.
  const isHalfWritten = () => existsSync(`${index}-journal`) && statSync(index).size > 0;
  await vi.waitUntil(() => child.exitCode !== null || isHalfWritten(), { timeout: SLOW, interval: 2 });
  child.kill("SIGKILL");
  expect((await done).signal).toBe("SIGKILL");
  expect([await find("walrus"), await find("1499")]).toEqual([["animal"], ["filler-1499"]]);
});
