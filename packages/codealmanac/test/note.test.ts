import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createProject } from "../../../test-support/wiki.js";

test("words, one sentence and stdin give the same note, which search and list mark", async () => {
  const { dir } = createProject();
  const [words, sentence, piped] = await Promise.all([
    cli(dir, ["note", "--json", "--", "-V", "prints", "nothing"]),
    cli(dir, ["-C", dir, "note", "-V prints nothing", "--json"]),
    cli(dir, ["note", "-"], { input: "-V prints nothing\r\n" }),
  ]);
  const result = { path: piped.stdout.trim() };
  expect([JSON.parse(words.stdout), JSON.parse(sentence.stdout)]).toEqual([result, result]);
  for (const { stdout } of await Promise.all([cli(dir, ["search", "prints"]), cli(dir, ["list"])]))
    expect(stdout).toContain("-V prints nothing  (note, not yet checked)");
});
