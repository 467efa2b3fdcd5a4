import { expect, test } from "vitest";
import { wrapGit } from "../../../test-support/git-wrapper.js";
import { createProject, withAgent } from "../../../test-support/wiki.js";
import { createGitRepository } from "../src/index.js";

const claiming = (version) => `case "$*" in *" --version") echo "git version ${version}"; exit ;; esac`;
const TOO_OLD = "Git 2.24.0 is too old: 2.25 or later is needed";

test("a run and doctor both name a Git that is too old, and no agent starts", async () => {
  const repo = createProject();
  // Git 2.24 echoes the option that it does not know.
  wrapGit(`${claiming("2.24.0")}
case "$*" in *--show-object-format*) echo --show-object-format; exit ;; esac`);
  let calls = 0;
  const { app, ingest } = withAgent(repo, () => void calls++);
  await expect(ingest()).rejects.toMatchObject({ code: "git-too-old", message: TOO_OLD });
  expect(calls).toBe(0);
  const report = await app.doctor({ cwd: repo.dir });
  expect(report.ok).toBe(false);
  expect(report.checks[0]).toMatchObject({ name: "git", status: "error", message: TOO_OLD });
});

test.each([
  ["1.8.3.1", "git-too-old"],
  ["2.9.5", "git-too-old"],
  ["2.24.3 (Apple Git-128)", "git-too-old"],
  ["2.25.0", undefined],
  ["2.45.1.windows.1", undefined],
  ["2.100.0", undefined],
  ["3.0.0-rc1", undefined],
])("Git %s gives the error %s", async (version, code) => {
  wrapGit(claiming(version));
  const checked = createGitRepository().checkVersion();
  expect(await checked.catch((error) => error.code)).toBe(code);
});
