import { expect, test } from "vitest";
import { createProject, PAGES, page, writing } from "../../../test-support/wiki.js";

async function errorsIn(repo) {
  const { findings } = await writing(repo, {}).app.wiki.health({ cwd: repo.dir });
  return findings
    .filter(({ severity }) => severity === "error")
    .map(({ code, line, target }) => [code, line, target].join(" ").trim());
}

test("formulae, shell tests and declared anchors are no faults", async () => {
  const repo = createProject({
    [`${PAGES}/t.md`]:
      "## Attr { #spaced }\n\n## Q &amp; A\n\n## on_&lt;event&gt;()\n\n**term**{ #inline-id }: text\n",
    [`${PAGES}/p.md`]:
      "[a](t.md#spaced) [b](t.md#q--a) [c](t.md#on_event) [d](t.md#inline-id) [e](t.md#q-amp-a)\n\n" +
      'The weight is $w[i](t)$.\n\n$$\n\\left[A\\right](x+y)\n$$\n\nif [[ -n "$TOKEN" ]], $5 [[gone]] $10 [f](t.md#no)\n',
  });
  expect(await errorsIn(repo)).toEqual(["broken-link 9 gone", "broken-link 9 t.md#no"]);
});

test("mv follows every definition and each wikilink in frontmatter, and health sees each when it is broken", async () => {
  const text = (name) =>
    `---\nrelated: [other, "[[${name}]]", '[[${name.replace("'", "''")}|A]]'] # [[a]]\nup: [[${name}]]\nsee:\n  - "[[${name}#top]]"\n` +
    `superseded_by: "[[${name}]]"\nsummary: See [[${name}]].\nmatrix: [[a, b]]\ntopics: ["[[a]]"]\n---\n` +
    `> [q]:\n> ${name}.md\n> "Title"\n\n- [l]: <${name}.md> 'T'\n\n1. x\n\n   [@n]: ./${name}.md (T)\n   [a\\]b]: ${name}\n`;
  const P = `${PAGES}/p.md`;
  const repo = createProject({ [P]: text("a"), [`${PAGES}/a.md`]: "A" });
  const { wiki } = writing(repo, {}).app;
  await wiki.move({ cwd: repo.dir, page: "a", to: "it's" });
  expect(repo.read(P)).toBe(text("it's"));
  expect(await errorsIn(repo)).toEqual([]);

  let count = 0;
  repo.write({ [P]: text("zz").replaceAll("zz", () => `z${count++}`) });
  expect(await errorsIn(repo)).toEqual(
    ["2 z0", "2 z1", "3 z2", "5 z3", "6 z4", "12 z6.md", "15 z7.md", "19 ./z8.md", "20 z9"].map(
      (each) => `broken-link ${each}`,
    ),
  );
});

test("a file in a submodule that is not checked out is no fault, for health or for a run", async () => {
  const repo = createProject({
    [`${PAGES}/p.md`]: "[[vendor/lib/a.c]] [b](../../vendor/lib/src) [[vendor/libs/a.c]]",
  });
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor/lib`);
  repo.git("commit", "-m", "Add a submodule");
  repo.git("checkout", "--", "vendor/lib");
  expect(await errorsIn(repo)).toEqual(["dead-file 1 vendor/libs/a.c"]);
  const cited = page("Q", "It is in C.", "files: [vendor/lib/b.c]\n");
  expect((await writing(repo, { [`${PAGES}/q.md`]: cited }).ingest()).status).toBe("done");
});

test("each fault in topics.yaml has its own line", async () => {
  const lines = [
    "topics:",
    "  - title: b",
    "  - title: c",
    "  - name: a",
    "    parents: [{}]",
    "  - name: b",
    "    parents: [b]",
  ];
  expect(await errorsIn(createProject({ ".almanac/topics.yaml": lines.join("\n") }))).toEqual([
    "bad-frontmatter 2",
    "bad-frontmatter 3",
    "bad-frontmatter 5",
    "topic-cycle 6 b > b",
  ]);
});
