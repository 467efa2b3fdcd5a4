import { describe, expect, test } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { failure, PAGES, page } from "../../../../test-support/wiki.js";
import { NOTE, sceneOf, start } from "./scene.js";

function cloneOf(repo, ...flags) {
  const { dir } = createFolder();
  repo.git("clone", "-q", ...flags, `file://${repo.dir}`, dir);
  return sceneOf(createFolder({}, dir));
}

test("with no position it starts at the wiki's last commit, and a fresh clone does not pay again", async () => {
  const { repo, update, work, commit, calls, app } = start();
  work("before");
  commit("Edit the wiki", { [`${PAGES}/a.md`]: page("A") });
  const ids = [work("one"), work("two")];
  expect((await app.status({ cwd: repo.dir })).behind).toEqual({ commits: 2, notes: 0 });
  expect(await update({ commit: true })).toMatchObject({
    runs: [{ workflow: "update", status: "done" }],
    batches: [{ commits: ids }],
    pending: [],
  });
  expect([calls.length, repo.git("status", "--porcelain")]).toEqual([1, ""]);
  expect((await app.status({ cwd: repo.dir })).behind).toEqual({ commits: 0, notes: 0 });

  work("three");
  commit("Edit the wiki again", { [`${PAGES}/b.md`]: page("B") });
  expect(await cloneOf(repo).pending()).toEqual(["Add three"]);
});

test("committing a note does not pass for the wiki's last commit", async () => {
  const { work, commit, pending } = start();
  work("one");
  commit("Note a lesson", { [NOTE]: page("Refunds") });
  expect(await pending()).toEqual(["Add one"]);
});

test("--since sets a first position, and later only widens or narrows one update", async () => {
  const { update, work, pending } = start();
  const [one, two] = [work("one"), work("two")];
  await update({ since: one });
  expect(await pending()).toEqual([]);
  expect(await pending({ since: `${one}^` })).toEqual(["Add one"]);
  const three = work("three");
  work("four");
  await update({ since: three });
  expect(await pending()).toEqual(["Add three"]);
  expect(await failure(update({ since: `--all${two}` }))).toMatchObject({ code: "revision-not-found" });
});

test("a --since that starts no run says that it is not recorded", async () => {
  const { update, work } = start();
  work("one");
  expect(await update({ since: "HEAD" })).toMatchObject({ runs: [], warnings: [{ code: "no-position" }] });
  expect((await update({ since: "HEAD^" })).warnings).toEqual([]);
  expect((await update({ since: "HEAD" })).warnings).toEqual([]);
});

test("--since starts a wiki where there is none", async () => {
  const { repo, update, work, pending } = sceneOf(createRepo({ "a.txt": "a" }));
  work("one");
  expect(await failure(update())).toMatchObject({ code: "wiki-not-found" });
  await update({ since: "HEAD^" });
  expect([repo.has(".almanac/README.md"), await pending()]).toEqual([true, []]);
});

test("build sets it", async () => {
  const { repo, app, work, commit, pending } = sceneOf(createRepo({ "a.txt": "a" }), (copy) =>
    copy.write({ [`${PAGES}/a.md`]: page("A") }),
  );
  await app.workflows.build.run({ cwd: repo.dir });
  repo.write({ "src/one.ts": "1" });
  repo.git("add", "src");
  repo.git("commit", "-qm", "Add one");
  commit("Add the wiki");
  work("two");
  expect(await pending()).toEqual(["Add one", "Add two"]);
});

describe("it moves only with work that landed", () => {
  const writes = (copy) => copy.write({ [`${PAGES}/a.md`]: page("A") });

  test("a failed run leaves it, even when its pages are forced in", async () => {
    const { repo, app, update, work, seenFiles } = start({}, (copy) => {
      writes(copy);
      return { status: "failed", output: "No." };
    });
    work("one");
    expect(await update()).toMatchObject({ runs: [{ status: "failed" }], pending: [{ subject: "Add one" }] });
    await app.runs.apply({ cwd: repo.dir, force: true });
    expect(seenFiles()).toEqual([]);
  });

  test("a proposal is not paid for twice, moves it when applied, and undo takes it back", async () => {
    const { repo, app, update, work, pending, calls } = start({}, writes);
    work("one");
    await update({ dryRun: true });
    expect(await update()).toMatchObject({ runs: [], pending: [{}], warnings: [{ code: "source-skipped" }] });
    await app.runs.apply({ cwd: repo.dir });
    expect([await pending(), calls.length]).toEqual([[], 1]);
    await app.runs.undo({ cwd: repo.dir });
    expect([await pending(), repo.git("status", "--porcelain")]).toEqual([["Add one"], ""]);
  });

  test("undo takes back a first update that was committed", async () => {
    const { repo, app, update, work, commit, pending } = start({}, writes);
    work("one");
    await update({ commit: true });
    await app.runs.undo({ cwd: repo.dir });
    expect(await pending()).toEqual(["Add one"]);
    commit("Take the update back");
    expect(await pending()).toEqual(["Add one"]);
  });

  test("an agent whose edits were all refused leaves it", async () => {
    const { update, work, seenFiles } = start({}, () => ({
      warnings: [{ code: "tool-denied", message: "Write" }],
    }));
    work("one");
    expect([(await update()).pending.length, seenFiles()]).toEqual([1, []]);
  });

  test("an agent that was only denied a read moves it", async () => {
    const denied = { warnings: [{ code: "tool-denied", message: "Read" }], editsDenied: false };
    const { update, work, pending } = start({}, () => denied);
    work("one");
    expect([(await update()).pending, await pending()]).toEqual([[], []]);
  });

  test("an agent cannot write it", async () => {
    const { update, work } = start({}, (copy) => copy.write({ ".almanac/seen/0123456789abcdef.json": "{}" }));
    work("one");
    expect((await update()).runs).toMatchObject([{ error: { code: "invalid-pages" } }]);
  });
});

describe("branches", () => {
  /** A branch with two commits and an update, and a main that has moved on in the same file. */
  async function diverged() {
    const lines = Array.from({ length: 30 }, (_, at) => `line(${at});\n`).join("");
    const scene = start({ "src/long.ts": lines });
    const { repo, work, commit, update } = scene;
    const main = repo.git("branch", "--show-current").trim();
    work("base");
    await update({ commit: true });
    repo.git("switch", "-qc", "feature");
    commit("Try five", { "src/long.ts": `five();\n${lines}` }, "--date=2020-01-01T10:00Z");
    commit("Take nine", { "src/long.ts": `nine();\n${lines}` }, "--date=2020-01-01T11:00Z");
    await update({ commit: true });
    repo.git("switch", "-q", main);
    commit("Main's own", { "src/long.ts": `${lines}last();\n` });
    return { ...scene, main };
  }

  test("two that each update merge cleanly", async () => {
    const { repo, update, pending } = await diverged();
    await update({ commit: true });
    repo.git("merge", "-q", "feature", "-m", "Merge pull request #7 from team/feature");
    expect(await pending()).toEqual([]);
  });

  test("two clones that do the same write the same bytes", async () => {
    const { repo } = await diverged();
    const clones = [cloneOf(repo), cloneOf(repo)];
    for (const { update } of clones) await update();
    expect(clones[0].seenFiles()).toHaveLength(2);
    expect(clones[0].seenFiles()).toEqual(clones[1].seenFiles());
  });

  test("a squash is not read again, and hides nothing of main", async () => {
    const { repo, commit } = await diverged();
    repo.git("merge", "-q", "--squash", "feature");
    commit("The feature (#7)");
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Main's own"]);
  });

  test("a squash that holds later work is read", async () => {
    const { repo, main, work, commit, pending } = await diverged();
    repo.git("switch", "-q", "feature");
    work("later");
    repo.git("switch", "-q", main);
    repo.git("merge", "-q", "--squash", "feature");
    commit("The feature (#7)");
    expect(await pending()).toEqual(["Main's own", "The feature (#7)"]);
  });

  test("a rebase is not read again, but the same change made anew is", async () => {
    const { repo, main, commit } = await diverged();
    repo.git("rebase", "-q", main, "feature");
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Main's own"]);
    commit("Five again", { "src/other.ts": "five();\n" });
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Main's own", "Five again"]);
  });

  test("commits that a rebase squashes are not read again", async () => {
    const { repo, main, pending } = await diverged();
    repo.git("switch", "-q", "feature");
    repo.git("-c", "sequence.editor=sed -i 2s/pick/fixup/", "rebase", "-qi", main);
    expect(await pending()).toEqual(["Main's own"]);
  });

  test("a history that is squashed whole is not replayed", async () => {
    const { repo, commit, work, pending } = await diverged();
    repo.git("checkout", "-q", "--orphan", "fresh");
    commit("All of it");
    work("after");
    expect(await pending()).toEqual(["Add after"]);
  });
});

describe.each(["build", "update"])("a start that %s set on a branch", (workflow) => {
  async function started() {
    const scene = sceneOf(createRepo({ "a.txt": "a" }), (copy) =>
      copy.write({ [`${PAGES}/a.md`]: page("A") }),
    );
    const { repo, app, work } = scene;
    const main = repo.git("branch", "--show-current").trim();
    repo.git("switch", "-qc", "wiki");
    work("before");
    if (workflow === "update") work("read");
    await app.workflows[workflow].run({ cwd: repo.dir, commit: true, since: "HEAD^" });
    work("later");
    repo.git("switch", "-q", main);
    work("meanwhile");
    return { ...scene, main };
  }

  test("hides nothing of main or of later work once it is squashed", async () => {
    const { repo, commit } = await started();
    repo.git("merge", "-q", "--squash", "wiki");
    commit("The wiki (#1)");
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Add meanwhile", "The wiki (#1)"]);
  });

  test("replays nothing once it is squashed without later work", async () => {
    const { repo, commit } = await started();
    repo.git("merge", "-q", "--squash", "wiki^");
    commit("The wiki (#1)");
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Add meanwhile"]);
  });

  test("hides nothing and replays nothing once it is rebased", async () => {
    const { repo, main } = await started();
    repo.git("rebase", "-q", main, "wiki");
    expect(await cloneOf(repo, "--single-branch").pending()).toEqual(["Add meanwhile", "Add later"]);
  });
});

test("a shallow clone that cannot tell says so, and one that can is served", async () => {
  const { repo, work, update } = start();
  work("one");
  await update({ commit: true });
  work("two");
  const shallow = cloneOf(repo, "--depth=1");
  expect(await failure(shallow.update())).toMatchObject({ code: "shallow-clone" });
  expect((await shallow.app.status({ cwd: shallow.repo.dir })).behind).toEqual({ notes: 0 });
  expect(await cloneOf(repo, "--depth=4").pending()).toEqual(["Add two"]);
});

test("a damaged file of the position is refused, and one with CRLF is read", async () => {
  const { repo, work, update, seenFiles, pending } = start();
  work("one");
  await update();
  const path = `.almanac/seen/${seenFiles()[0]}`;
  repo.write({ [path]: repo.read(path).replaceAll("\n", "\r\n") });
  expect(await pending()).toEqual([]);
  repo.write({ [path]: repo.read(path).slice(0, 50) });
  expect(await failure(update())).toMatchObject({ code: "state-damaged" });
});
