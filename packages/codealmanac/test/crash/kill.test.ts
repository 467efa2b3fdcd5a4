import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../../test-support/cli.js";
import { createProject, scriptedHarness, writing } from "../../../../test-support/wiki.js";
import {
  ADDED,
  AFTER,
  BEFORE,
  callsOf,
  clone,
  createProposal,
  expectSettled,
  FIRST,
  GONE,
  killed,
  LAST,
  READ,
  sweep,
  wikiOf,
} from "./scene.js";

const APPLY = ["runs", "apply"];
const UNDO = ["runs", "undo"];
const WRITES = /^(?!spawn)/;
/** The calls that others can see the effect of. The rest fill a file that is yet to be renamed. */
const STEPS = /^(rename|rm)/;

const proposal = await createProposal();
const halfway = await killed(proposal, APPLY, "^rename .*gone.md");

test("a kill halfway leaves two pages written, and two not", () => {
  expect(wikiOf(halfway)).toMatchObject({ ...BEFORE, [ADDED]: AFTER[ADDED], [FIRST]: AFTER[FIRST] });
});

const sweepKills = async (repo, args, pattern, sides) =>
  sweep(await callsOf(repo, args, pattern), async (at) => expectSettled(await killed(repo, args, at), sides));

test("an apply is killed before each of its writes", async () => {
  expect(await sweepKills(proposal, APPLY, WRITES)).toEqual(["after, done", "before, proposed"]);
}, 600_000);

test("an undo is killed at each step", async () => {
  const repo = clone(proposal);
  await cli(repo.dir, APPLY);
  expect(await sweepKills(repo, UNDO, /^rename(?!.*blobs)/)).toEqual(["after, done", "before, undone"]);
}, 600_000);

test("a recovery is killed at each step", async () => {
  expect(await sweepKills(halfway, READ, STEPS)).toEqual(["after, done"]);
}, 600_000);

const aside = (text) => text.replace("The end stays.", "My own end.");
const across = (text) => text.replace(/(Old|New) words/, "My words");

test("a recovery that takes the change back is killed at each step", async () => {
  const repo = clone(halfway);
  repo.write({ [FIRST]: aside(AFTER[FIRST]), [LAST]: across(BEFORE[LAST]) });
  const before = { ...BEFORE, [FIRST]: aside(BEFORE[FIRST]), [LAST]: across(BEFORE[LAST]) };
  expect(await sweepKills(repo, READ, /^rename/, { before })).toEqual(["before, proposed"]);
}, 600_000);

test.each([
  ["a written page, aside", FIRST, aside, "after, done"],
  ["a written page, across the change", FIRST, across, "after, done"],
  ["an added page", ADDED, across, "after, done"],
  ["an unwritten page, aside", LAST, aside, "after, done"],
  ["an unwritten page, across the change", LAST, across, "before, proposed"],
  ["a page that was to be deleted", GONE, aside, "before, proposed"],
])("an edit after the kill is kept: %s", async (_, path, edit, outcome) => {
  const repo = clone(halfway);
  repo.write({ [path]: edit(repo.read(path)) });
  const side = outcome.startsWith("after") ? AFTER : BEFORE;
  const pages = { ...side, [path]: edit(side[path]) };
  expect(await expectSettled(repo, { before: pages, after: pages })).toBe(outcome);
  // It must not pass for ours, which a later --commit would take.
  await expect(writing(repo, {}).ingest()).rejects.toMatchObject({ code: "wiki-dirty", paths: [path] });
});

test("edits that conflict with both sides stay, and the page is named", async () => {
  const repo = clone(halfway);
  const mine = { [FIRST]: across(AFTER[FIRST]), [LAST]: across(BEFORE[LAST]) };
  repo.write(mine);
  expect((await cli(repo.dir, READ)).stderr).toContain(`kept in ${LAST}`);
  expect(await expectSettled(repo, { after: { ...AFTER, ...mine } })).toBe("after, done");
});

test("a page deleted after the kill stays deleted", async () => {
  const repo = clone(halfway);
  rmSync(repo.path(LAST));
  const { [LAST]: _, ...before } = BEFORE;
  expect(await expectSettled(repo, { before })).toBe("before, proposed");
});

test.each([
  ["clean -fdxq", "after, done"],
  ["stash -uq", "before, proposed"],
  ["restore .", "before, proposed"],
])("the wiki is whole after a kill and then git %s", async (command, outcome) => {
  const repo = clone(halfway);
  repo.git(...command.split(" "));
  expect(await expectSettled(repo)).toBe(outcome);
});

test.each([
  ["taking the lock", "^rename .*/lock/", "before, no run"],
  ["opening the record", "^rename .*run.json", "before, no run"],
  ["copying", "^mkdir .*/src$", "before, failed"],
  ["placing the sources", "^writeFile .*codealmanac-sources", "before, failed"],
  ["the agent's work", "^writeFile .*a/added.md", "before, failed"],
  ["keeping the draft", "^rename .*/runs/.*/blobs/", "before, failed"],
  ["opening the journal", "^rename .*journal.json", "before, failed"],
  ["staging", "^writeFile .*applying-.*/1$", "before, failed"],
  ["writing the pages", "^rename .*applying-.*billing.md", "after, done"],
  ["noting what is ours", "^rename .*written.json", "after, done"],
  ["committing", "^spawn .* commit ", "after, done"],
  ["releasing the lock", "^rm .*/lock/", "after, done"],
])("a run is killed while %s, and the next one works", async (_, kill, outcome) => {
  const pages = { ...AFTER, [GONE]: BEFORE[GONE] };
  const harness = scriptedHarness(`fs.mkdirSync(request.cwd + "/.almanac/pages/a", { recursive: true });
    for (const [path, text] of Object.entries(${JSON.stringify(AFTER)})) write(path, text);`);
  const repo = createProject(BEFORE);
  const crashed = await killed(repo, ["ingest", "note.md", "--commit", "--harness", harness], kill);
  expect(await expectSettled(crashed, { before: BEFORE, after: pages })).toBe(outcome);
  await writing(crashed, AFTER).ingest({ commit: true });
  expect(wikiOf(crashed)).toEqual(pages);
  expect(crashed.git("status", "--porcelain")).toBe("");
});
