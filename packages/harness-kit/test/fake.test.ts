import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createFakeHarness } from "../src/index.js";

const files = { ".almanac/pages/a.md": "# A\n" };

test("the fake writes its files, records the request and gives the result asked for", async () => {
  const folder = createFolder();
  const harness = createFakeHarness({ files, result: ({ prompt }) => ({ output: prompt }) });
  const request = { cwd: folder.dir, prompt: "Write.", signal: new AbortController().signal };

  const result = await harness.run(request);

  expect(result).toEqual({ status: "succeeded", output: "Write.", changedFiles: [".almanac/pages/a.md"] });
  expect(folder.read(".almanac/pages/a.md")).toBe("# A\n");
  expect(harness.requests).toEqual([request]);
});

test("a cancelled fake writes nothing", async () => {
  const folder = createFolder();
  const result = await createFakeHarness({ files }).run({ cwd: folder.dir, signal: AbortSignal.abort() });
  expect(result.status).toBe("cancelled");
  expect(folder.has(".almanac")).toBe(false);
});
