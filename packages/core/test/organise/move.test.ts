import { expect, test } from "vitest";
import { createRepo } from "../../../../test-support/repo.js";
import { createProject, failure, PAGES, writing } from "../../../../test-support/wiki.js";

const move = (repo, page, to) => writing(repo, {}).app.wiki.move({ cwd: repo.dir, page, to });

test("rewrites each link in its own style, and none in code", async () => {
  const links = (stem, id, url) =>
    `---\nsupersedes: ['${stem}']\nsources:\n  - type: wiki\n    slug: ${id}\n---\n` +
    `[[${stem}]] [[${id}#cap|Cap]] [a](${url}.md#cap "T") [b](./${url}) [c](<${id}.md>)\n\n[d]: /${PAGES}/${url}.md\n\n` +
    "`[[retry]]` [web](https://example.com/net/retry.md)\n\n```\n[a](net/retry.md)\n```\n";
  const repo = createProject({
    [`${PAGES}/a.md`]: links("retry", "net/retry", "net/retry"),
    [`${PAGES}/net/retry.md`]:
      "[a](../a.md) ![i](i.png) [s](../../../src/retry.ts#L1) [t](#top) [[a]] [me](retry.md)",
  });
  await move(repo, "retry", "x/y/back off");
  expect(repo.read(`${PAGES}/a.md`)).toBe(links("back off", "x/y/back off", "x/y/back%20off"));
  expect(repo.read(`${PAGES}/x/y/back off.md`)).toBe(
    "[a](../../a.md) ![i](../../net/i.png) [s](../../../../src/retry.ts#L1) [t](#top) [[a]] [me](back%20off.md)",
  );
  expect(repo.has(`${PAGES}/net`)).toBe(false);
});

test("spells out links that the new name would capture or make ambiguous", async () => {
  const A = `${PAGES}/a.md`;
  const repo = createProject({
    Makefile: "",
    [A]: "[[queue]] [[billing]] [[Makefile]]",
    [`${PAGES}/net/queue.md`]: "Q",
  });
  await move(repo, "billing", "jobs/queue");
  expect(repo.read(A)).toBe("[[net/queue]] [[jobs/queue]] [[Makefile]]");
  await move(repo, "jobs/queue", "Makefile");
  expect(repo.read(A)).toBe("[[net/queue]] [[Makefile]] [[./Makefile]]");
  await move(repo, "net/queue", "net/Queue");
  expect(repo.read(A)).toContain("[[net/Queue]]");
  expect(repo.read(`${PAGES}/net/Queue.md`)).toBe("Q");
});

test("follows folder links to a README", async () => {
  const repo = createRepo({
    "almanac/README.md": "[E](editor) [F](editor/)",
    "almanac/topics.yaml": "",
    "almanac/editor/README.md": "[U](undo)",
    "almanac/editor/undo.md": "[E](.)",
  });
  await move(repo, "editor", "ui/edit");
  expect(repo.read("almanac/README.md")).toBe("[E](ui/edit) [F](ui/edit/)");
  expect(repo.read("almanac/ui/edit/README.md")).toBe("[U](../../editor/undo)");
  expect(repo.read("almanac/editor/undo.md")).toBe("[E](../ui/edit)");
  expect((await failure(move(repo, "undo", "ui/edit"))).code).toBe("page-exists");
  expect((await failure(move(repo, "README", "home"))).code).toBe("usage");
});

const repo = createProject({ ".gitignore": "tmp/\n", [`${PAGES}/a.md`]: "[[billing]]" });
test.each([
  ["a", "page-exists"],
  ["A", "bad-name"],
  ["../out", "bad-name"],
  ["x/../../out", "bad-name"],
  [".hidden", "bad-name"],
  ["", "bad-name"],
  ["what?", "bad-name"],
  ["CLAUDE", "instruction-file"],
  ["tmp/b", "ignored-page"],
  ["c#", "cannot-edit"],
])("refuses the name %j", async (to, code) => {
  expect((await failure(move(repo, "billing", to))).code).toBe(code);
  expect(repo.git("status", "--porcelain")).toBe("");
});
