import { expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { createGitRepository } from "../src/index.js";

const git = createGitRepository();
const MESSAGE = "Décide: 三回";

test.each(["UTF-16", "ISO-2022-JP", "ISO-8859-1"])(
  "history reads the same when logs are shown in %s",
  async (encoding) => {
    const repo = createRepo({ "a.ts": "1" });
    repo.commit({ "a.ts": "2" }, MESSAGE);
    const tree = await git.locate(repo.dir);
    const ids = repo.git("rev-list", "HEAD").trim().split("\n");
    const read = async () => {
      const checkout = await git.history.open(tree);
      return {
        messages: [...(await checkout.messages(ids)).values()],
        commits: await checkout.commits(),
        changes: await checkout.changes(ids, {}),
        survey: await git.survey(tree, ""),
      };
    };
    const plain = await read();
    expect(plain).toMatchObject({ messages: [MESSAGE, "Start"], commits: ids.map((id) => ({ id })) });
    repo.git("config", "i18n.logOutputEncoding", encoding);
    expect(await read()).toEqual(plain);
  },
);

test("a commit's message survives another commit encoding", async () => {
  const repo = createRepo();
  repo.git("config", "i18n.commitEncoding", "ISO-8859-1");
  repo.write({ "wiki/a.md": "a" });
  await git.commit(await git.locate(repo.dir), { paths: ["wiki/a.md"], message: MESSAGE });
  expect(repo.git("log", "-1", "--encoding=UTF-8", "--format=%s")).toBe(`${MESSAGE}\n`);
});
