import { createFakeHarness } from "@codealmanac/harness-kit";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createProject } from "../../../test-support/wiki.js";
import { createApp } from "../src/index.js";

test("a range too large for one call has its patches cut, and is known afterwards", async () => {
  const repo = createProject();
  const table = Array.from({ length: 20_000 }, (_, at) => `export const value${at} = ${at};`).join("\n");
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  repo.commit({ "src/table.ts": table }, `Add a table\n\nA lookup beats the formula. Tried with ${token}`);
  repo.commit({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n" }, "Retry less");
  const texts = [];
  const harness = createFakeHarness({
    confined: true,
    result({ cwd, sources }) {
      texts.push(...sources.map(({ path }) => createFolder({}, cwd).read(path)));
      return {};
    },
  });
  const app = createApp({ harnessAdapters: [harness] });
  const ingest = () =>
    app.workflows.ingest.run({ cwd: repo.dir, harness: harness.name, inputs: ["git:range:HEAD~2..HEAD"] });

  expect((await ingest()).warnings.map(({ code }) => code)).toContain("patch-cut");
  expect(texts[0]).toMatch(/A lookup beats the formula[\s\S]*src\/table\.ts[\s\S]*This patch is cut/);
  expect(texts[0]).not.toContain(token);
  // A patch may take 5,000 tokens, as in `update`.
  expect(texts[0].length / 4).toBeLessThan(5200);
  expect(texts[1]).toContain("+export const MAX_ATTEMPTS = 3;");
  expect(harness.requests[0].prompt).toContain('"cut":true');
  await ingest();
  expect(harness.requests).toHaveLength(1);
});
