import { createFakeHarness } from "@codealmanac/harness-kit";
import { AlmanacError, createApp, HarnessKind } from "codealmanac";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, failure, PAGES, page } from "../../../test-support/wiki.js";

afterEach(() => vi.unstubAllEnvs());

test("Claude is wired, and is the default", async () => {
  const { dir } = createFolder();
  vi.stubEnv("PATH", dir);
  expect((await createApp().harnesses.check({ cwd: dir })).slice(0, 2)).toMatchObject([
    { name: HarnessKind.CLAUDE, ready: false, hint: expect.any(String) },
    { name: HarnessKind.VERBATIM, ready: true },
  ]);
});

test("an empty list wires none", async () => {
  const app = createApp({ harnessAdapters: [] });
  const cwd = createProject().dir;
  expect(await app.harnesses.check({ cwd })).toEqual([]);
  for (const harness of [undefined, HarnessKind.CLAUDE]) {
    const error = await failure(app.workflows.ingest.run({ cwd, inputs: ["note.md"], harness }));
    expect([error instanceof AlmanacError, error.code]).toEqual([true, "harness-not-found"]);
  }
});

test("a fake stands in for Claude", async () => {
  const fake = createFakeHarness({ name: HarnessKind.CLAUDE, files: { [`${PAGES}/a.md`]: page("A") } });
  const request = { cwd: createProject().dir, inputs: ["note.md"], harness: HarnessKind.CLAUDE };
  const run = await createApp({ harnessAdapters: [fake] }).workflows.ingest.run(request);
  expect(run).toMatchObject({ status: "done", changes: [{ kind: "added" }] });
});
