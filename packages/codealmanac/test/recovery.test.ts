// One crash, so that `npm test` notices a broken journal. The tests in crash/ try every other moment.
import { expect, test } from "vitest";
import { ADDED, createProposal, expectSettled, GONE, killed } from "./crash/scene.js";

test("the next read finishes an apply that was killed halfway", async () => {
  const repo = await killed(await createProposal(), ["runs", "apply"], "^rename .*gone.md");
  expect([repo.has(ADDED), repo.has(GONE)]).toEqual([true, true]);
  expect(await expectSettled(repo)).toBe("after, done");
});
