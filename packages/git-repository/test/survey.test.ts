import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createGitRepository } from "../src/index.js";

async function survey(folder, dir = "") {
  const repository = createGitRepository();
  return repository.survey(await repository.locate(folder.dir), dir);
}

test("lists the files on disk before the first commit, without ignored ones", async () => {
  const repo = createFolder({ ".gitignore": ".env\n", ".env": "x", "é.ts": "x", "gone.ts": "x" });
  repo.git("init", "-q");
  repo.git("add", "gone.ts");
  rmSync(repo.path("gone.ts"));
  const files = [".gitignore", "é.ts"];
  expect(await survey(repo)).toEqual({ files, filesLeftOut: 0, commits: [], shallow: false });
});

test("keeps merges, empty commits and odd names apart, whatever the user's settings", async () => {
  const repo = createRepo({ "a.ts": "1" });
  repo.git("config", "log.showRoot", "false");
  repo.git("config", "i18n.logOutputEncoding", "ISO-8859-1");
  repo.git("switch", "-q", "-c", "side");
  repo.commit({ "b\nc.ts": "1", "d.ts": "1" }, "Café\n\nThe reason.");
  repo.git("switch", "-q", "-");
  repo.git("merge", "-q", "--no-ff", "-m", "Merge side", "side");
  repo.git("commit", "-q", "--allow-empty", "--allow-empty-message", "-m", "");

  const { commits } = await survey(repo);

  expect(Object.fromEntries(commits.map(({ message, files }) => [message, files]))).toEqual({
    "": [],
    "Merge side": [],
    "Café\n\nThe reason.": ["b\nc.ts", "d.ts"],
    Start: ["a.ts"],
  });
  expect(`${commits[0].hash} ${commits[0].date}\n`).toBe(repo.git("log", "-1", "--format=%H %as"));
});

test("keeps to one folder, and knows a shallow clone", async () => {
  const repo = createRepo({ "app*/a.ts": "1", "apple/b.ts": "1" });
  repo.commit({ "apple/b.ts": "2" }, "Elsewhere");
  expect(await survey(repo, "app*")).toMatchObject({
    files: ["a.ts"],
    commits: [{ message: "Start", files: ["a.ts"] }],
  });
  const clone = createFolder();
  clone.git("clone", "-q", "--depth=1", `file://${repo.dir}`, ".");
  expect(await survey(clone)).toMatchObject({ shallow: true, commits: [{ message: "Elsewhere" }] });
});
