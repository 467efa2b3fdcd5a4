import { expect, test } from "vitest";
import { wrapGit } from "../../../test-support/git-wrapper.js";
import { createProject, withAgent } from "../../../test-support/wiki.js";

test("the private copy is made and used with core.longpaths, which Git for Windows needs", async () => {
  const repo = createProject();
  // Like Git for Windows before a long path, this Git refuses to add files to the store without the setting.
  wrapGit(`case "$GIT_DIR $*" in
  *core.longpaths=true*) ;;
  /*update-index*) echo "Filename too long" >&2; exit 128 ;;
esac`);
  let setting = "";
  const { ingest } = withAgent(repo, (copy) => {
    setting = copy.git("config", "core.longpaths");
  });
  await ingest();
  expect(setting).toBe("true\n");
});
