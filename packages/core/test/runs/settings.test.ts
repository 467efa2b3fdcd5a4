import { afterEach, expect, test, vi } from "vitest";
import { createFolder } from "../../../../test-support/repo.js";
import { createProject, failure, writing } from "../../../../test-support/wiki.js";

afterEach(() => vi.unstubAllEnvs());

test("a flag beats a variable, which beats the project's config, which beats the user's", async () => {
  const repo = createProject();
  const { harness, ingest } = writing(repo, {});
  vi.stubEnv(
    "XDG_CONFIG_HOME",
    createFolder({ "codealmanac/config.json": '{"model":"user","maxCost":2}' }).dir,
  );
  await ingest();
  repo.commit({ ".almanac/config.json": '\ufeff{"model":"project"}' });
  await ingest();
  vi.stubEnv("CODEALMANAC_MODEL", "variable");
  await ingest();
  await ingest({ model: "flag" });
  expect(harness.requests.map(({ model }) => model)).toEqual(["user", "project", "variable", "flag"]);
  expect(harness.requests[3].maxCostUsd).toBe(2);
});

test("an unknown key, or harness options from the project, are named and ignored", async () => {
  const repo = createProject({
    ".almanac/config.json": '{"modle":"x","harnesses":{"fake":{"command":"x"}}}',
  });
  const { warnings } = await writing(repo, {}).ingest();
  expect(warnings.map(({ message }) => message.split(" ")[0])).toEqual(['"modle"', '"harnesses"']);
});

test("a bad variable is named", async () => {
  vi.stubEnv("CODEALMANAC_TIMEOUT", "soon");
  const error = await failure(writing(createProject(), {}).ingest());
  expect(error).toMatchObject({
    code: "bad-config",
    message: expect.stringContaining("CODEALMANAC_TIMEOUT"),
  });
});
