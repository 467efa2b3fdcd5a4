import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { failure, PAGES } from "../../../../test-support/wiki.js";
import { BODY, CODE, noon, PAGE, start, text } from "./dated-repo.js";

test("two branches with commits of their own write the same bytes, and merge", async () => {
  const repo = start();
  repo.commit(2, repo.edit("= 5", "= 6"));
  for (const [branch, day] of [
    ["a", 3],
    ["b", 5],
  ]) {
    repo.git("checkout", "-qb", branch, "main");
    repo.commit(day, { [`src/${branch}.ts`]: "unrelated();\n" });
    expect(await repo.doubts()).toEqual(["value-changed"]);
    expect(await repo.verify()).toEqual({ changes: [{ path: PAGE, kind: "modified" }], warnings: [] });
    expect(await repo.doubts()).toEqual([]);
    repo.commit(day + 1);
  }
  repo.git("merge", "-q", "--no-edit", "a");
  expect(repo.verified()).toBe(noon(2));
  expect(await repo.doubts()).toEqual([]);
  expect((await repo.verify()).changes).toEqual([]);
});

test("doubts hidden behind the first are settled too, through a commit and a squash, until a later change", async () => {
  const helpers = {
    "src/a.ts": "firstHelper();\n",
    "src/b.ts": "secondHelper();\n",
    "src/c.ts": "thirdHelper();\n",
  };
  const repo = start({
    ...helpers,
    [PAGE]: text(`${BODY}\n\nSee \`firstHelper\`, \`secondHelper\` and \`thirdHelper\`.`),
  });
  for (const [at, path] of Object.keys(helpers).entries()) repo.commit(3 + at, { [path]: "other();\n" });
  repo.git("checkout", "-qb", "work");
  // A squash keeps this commit's time, which is earlier than the changes that are verified.
  repo.commit(2, { "notes.txt": "Begun.\n" });
  expect(await repo.doubts()).toEqual(["name-gone"]);

  const { warnings } = await repo.verify();

  expect(warnings).toMatchObject([
    { code: "ungrounded", message: expect.stringMatching(/firstH.*secondH.*thirdH/) },
  ]);
  expect(repo.verified()).toBe(noon(5));
  expect(await repo.doubts()).toEqual([]);
  repo.commit(9);
  expect(await repo.doubts()).toEqual([]);
  repo.git("reset", "-q", "--soft", "main");
  repo.commit(2);
  expect(await repo.doubts()).toEqual([]);

  repo.git("checkout", "-q", "main");
  repo.commit(6, repo.edit("= 30", "= 45"));
  repo.git("rebase", "-q", "main", "work");
  expect(await repo.doubts()).toEqual(["value-changed"]);
});

test("a lead is settled, also when its change is squashed into the same commit", async () => {
  const repo = start({
    [PAGE]: text(
      `It is all in one call [@call].`,
      CODE,
      `sources:\n  - { id: call, type: file, path: "${CODE}:5" }\n`,
    ),
  });
  repo.commit(2, repo.edit("return send(", "return post("));
  expect(await repo.doubts()).toEqual(["lines-changed"]);
  await repo.verify();
  expect(await repo.doubts()).toEqual([]);
  repo.git("reset", "-q", "--soft", "HEAD^");
  repo.commit(7);
  expect(await repo.doubts()).toEqual([]);
});

test("a branch that was authored earlier and merged later moves the value on by a second", async () => {
  const repo = start({ "src/b.ts": "oldHelper();\n", [PAGE]: text(`${BODY}\n\nIt uses \`oldHelper\`.`) });
  repo.git("checkout", "-qb", "old");
  repo.commit(2, { "src/b.ts": "other();\n" });
  repo.git("checkout", "-q", "main");
  repo.commit(4, repo.edit("= 5", "= 6"));
  await repo.verify();
  repo.commit(5);
  repo.git("merge", "-q", "--no-edit", "old");
  expect(await repo.doubts()).toEqual(["name-gone"]);
  await repo.verify();
  expect(repo.verified()).toBe("2024-03-04T12:00:01Z");
  expect(await repo.doubts()).toEqual([]);
  repo.commit(6);
  expect(await repo.doubts()).toEqual([]);
});

test("only an uncommitted cause of a doubt brings in the clock", async () => {
  const repo = start();
  repo.write(repo.edit("job", "task"));
  await repo.verify();
  expect(repo.verified()).toBe(noon(1));
  repo.commit(2);
  repo.write(repo.edit("= 5", "= 6"));
  const began = Date.now() - 1000;
  await repo.verify();
  expect(Date.parse(repo.verified())).toBeGreaterThan(began);
  expect(await repo.doubts()).toEqual([]);
  repo.commit(3);
  expect(await repo.doubts()).toEqual([]);
});

test("a listed file that is gone stays broken, with a warning", async () => {
  const repo = start({ "src/b.ts": "b();\n", [PAGE]: text(BODY, `${CODE}, src/b.ts`) });
  rmSync(repo.path("src/b.ts"));
  repo.commit(2);
  expect((await repo.verify()).warnings).toMatchObject([
    { code: "dead-file", message: expect.stringMatching(/stays broken.*src\/b\.ts is gone/) },
  ]);
  repo.commit(3);
  expect(await repo.doubts()).toEqual(["file-gone"]);
  expect((await repo.verify()).changes).toEqual([]);
});

test("locked, archived, bare and already verified pages are all taken, or none is", async () => {
  const [locked, archived, bare, later] = ["locked", "archived", "bare", "later"].map(
    (id) => `${PAGES}/${id}.md`,
  );
  const repo = start({
    [locked]: text(BODY, CODE, "locked: true\n"),
    [archived]: text(BODY, CODE, "archived_at: 2024-01-01\n"),
    [later]: text(BODY, CODE, "verified: 2024-03-20\n"),
  });
  repo.commit(2, { [bare]: "# Bare\n\nIt cites nothing.\n" });
  repo.commit(3, { [bare]: "# Bare\n\nIt cites\nnothing.\n" });
  expect(await failure(repo.verify("locked", "nowhere"))).toMatchObject({ code: "page-not-found" });
  expect(repo.git("status", "--porcelain")).toBe("");
  await repo.verify("locked", "archived", "bare", "later", locked);
  expect([locked, archived, bare, later].map(repo.verified)).toEqual([
    noon(1),
    noon(1),
    noon(2),
    "2024-03-20",
  ]);
});
