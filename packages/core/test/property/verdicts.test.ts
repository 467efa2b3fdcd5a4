// Whatever happens to a repository, the verdicts that come through the cache are those of judging it afresh.
// PROPERTY_SEED and PROPERTY_CASES choose other cases.
import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { afterEach, expect, inject, test, vi } from "vitest";
import { createChance } from "../../../../test-support/chance.js";
import { createRepo } from "../../../../test-support/repo.js";
import { appOver } from "../../../../test-support/staleness.js";
import { PAGES } from "../../../../test-support/wiki.js";

const FIRST = Number(process.env.PROPERTY_SEED ?? 1);
const CASES = Number(process.env.PROPERTY_CASES ?? (inject("isSweep") ? 12 : 2));
const STEPS = inject("isSweep") ? 25 : 5;
const FOLDERS = ["src", "src/jobs", "lib"];
const NAMES = [
  "MAX_TRIES",
  "QUEUE_SIZE",
  "sendLater",
  "retryDelay",
  "openSocket",
  "BATCH_LIMIT",
  "drainQueue",
  "parseHeader",
];
const WORDS = ["lantern", "harbour", "compass"];

afterEach(() => vi.restoreAllMocks());

function createWorld(chance) {
  const { below, odds, pick, word } = chance;
  const lineOf = (name) => (odds(0.15) ? `// ${name}` : `export const ${name} = ${2 + below(3)};`);
  const wordLines = () =>
    Array.from({ length: odds(0.5) ? 6 : 0 }, () => pick(WORDS)).map((each) => `use("${each}");`);
  const code = () =>
    `${[lineOf(pick(NAMES)), lineOf(pick(NAMES)), ...wordLines(), `keep("${word()}");`].join("\n")}\n`;
  const newPath = () => `${pick(FOLDERS)}/${word()}.ts`;
  const files = Object.fromEntries(
    Array.from({ length: 6 }, (_, at) => [`${FOLDERS[at % 3]}/${word()}.ts`, code()]),
  );
  /** Every path that code has had, so that files come back and pages cite gone ones. */
  const known = Object.keys(files);
  const passage = () =>
    pick([
      () => `\`${pick(NAMES)}\` is ${2 + below(3)}, says ${word()}.`,
      () => `The ${pick(WORDS)} needs \`${pick(NAMES)}\`, says ${word()}.`,
      () => `See \`${pick(known)}\` for \`${pick(NAMES)}\`, says ${word()}.`,
      () => `See [[${pick(known)}]], says ${word()}.`,
    ])();
  const cited = () => pick([[], [pick(known)], [pick(known), pick(known)], [`${pick(FOLDERS)}/`]]);
  const page = () =>
    `---\nfiles: [${cited().join(", ")}]\n---\n\n${[passage(), passage(), passage()].join("\n\n")}\n`;
  for (let at = 0; at < 5; at++) files[`${PAGES}/${word()}.md`] = page();
  const repo = createRepo({ ...files, ".gitignore": "" });

  const anyPage = () => `${PAGES}/${pick(readdirSync(repo.path(PAGES)).sort())}`;
  function withFile(act) {
    const present = known.filter(repo.has);
    if (present.length > 0) act(pick(present));
  }
  const edit = (path, change) => repo.write({ [path]: change(repo.read(path)) });
  function freshPath() {
    known.push(newPath());
    return known.at(-1);
  }
  const branches = ["main"];
  const actions = {
    "change a value": () =>
      withFile((path) => edit(path, (text) => text.replace(/= \d/, `= ${2 + below(6)}`))),
    "drop a line": () => withFile((path) => edit(path, (text) => text.replace(/.*\n/, ""))),
    "drop the words": () => withFile((path) => edit(path, (text) => text.replace(/use\(.*\n/g, ""))),
    "add a name": () => withFile((path) => edit(path, (text) => `${lineOf(pick(NAMES))}\n${text}`)),
    "add a file": () => repo.write({ [odds(0.5) ? freshPath() : pick(known)]: code() }),
    "delete a file": () => withFile((path) => rmSync(repo.path(path))),
    "rename a file": () =>
      withFile((path) => {
        repo.write({ [freshPath()]: repo.read(path) });
        rmSync(repo.path(path));
      }),
    "ignore a file": () =>
      repo.write({ [pick([".gitignore", ".git/info/exclude"])]: odds(0.7) ? `${pick(known)}\n` : "" }),
    "add a passage": () => edit(anyPage(), (text) => `${text}\n${passage()}\n`),
    "add a page": () => repo.write({ [`${PAGES}/${word()}.md`]: page() }),
    "rename a page": () => renameSync(repo.path(anyPage()), repo.path(`${PAGES}/${word()}.md`)),
    "verify a page": () =>
      edit(anyPage(), (text) =>
        text.replace(/^---\n(?:verified.*\n)?/, `---\nverified: 2100-01-0${1 + below(9)}\n`),
      ),
    stage: () => repo.git("add", "-A"),
    commit: () => repo.commit(),
    "discard the edits": () => repo.git("reset", "-q", "--hard"),
    "pack the refs": () => repo.git("pack-refs", "--all"),
    branch() {
      repo.commit();
      branches.push(word());
      repo.git("checkout", "-qb", branches.at(-1), "HEAD~1");
    },
    "check out": () => {
      repo.commit();
      repo.git("checkout", "-q", ...(odds(0.7) ? [pick(branches)] : ["--detach", "HEAD~1"]));
    },
    merge() {
      repo.commit();
      try {
        repo.git("merge", "-q", "--no-edit", "-Xtheirs", pick(branches));
      } catch {
        // One side has deleted what the other has changed, and whatever is on disk settles it.
        repo.commit();
      }
    },
  };
  return { repo, actions };
}

/** No verdict is kept on a file that is newer than a tick of the clock, so the cache's clock runs ahead. */
function ageFiles() {
  const now = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => now() + 5000);
}

// Random steps reach these too seldom.
test.each([
  ["a gone file is ignored", (repo) => repo.write({ ".git/info/exclude": "src/gone.ts\n" }), ["sendLater"]],
  [
    "a name comes back in an empty folder",
    (repo) => repo.write({ "empty/a.ts": "sendLater();" }),
    ["src/gone.ts"],
  ],
])("a kept verdict is dropped when %s", async (_, act, left) => {
  const repo = createRepo({
    "src/gone.ts": "gone();",
    "src/a.ts": "sendLater();",
    [`${PAGES}/a.md`]: "See [[src/gone.ts]].\n",
    [`${PAGES}/b.md`]: "It calls `sendLater`.\n",
  });
  rmSync(repo.path("src/gone.ts"));
  repo.commit({ "src/a.ts": "other();" });
  mkdirSync(repo.path("empty"));
  ageFiles();
  const targets = async () =>
    (await appOver().wiki.stale({ cwd: repo.dir })).map(({ reasons }) => reasons[0].target);
  expect(await targets()).toEqual(["src/gone.ts", "sendLater"]);
  act(repo);
  expect(await targets()).toEqual(left);
});

test.each(Array.from({ length: CASES }, (_, at) => FIRST + at))(
  "cached and fresh verdicts agree, seed %i",
  async (seed) => {
    const chance = createChance(seed);
    const { repo, actions } = createWorld(chance);
    // Each judging outlasts a real tick, which keeps two edits of one file apart.
    ageFiles();
    let opened = 0;
    const wrap = (checkout) => {
      opened++;
      return checkout;
    };
    const [cached, fresh] = [appOver({ wrap }), appOver({ hasMemory: false })];
    const done = [];
    let flagged = 0;
    for (let step = 0; step < STEPS; step++) {
      for (let count = 1 + chance.below(2); count > 0; count--) {
        done.push(chance.pick(Object.keys(actions)));
        actions[done.at(-1)]();
      }
      for (const leads of chance.odds(0.3) ? [true, false] : [false]) {
        const request = { cwd: repo.dir, leads };
        const expected = await fresh.wiki.stale(request);
        expect(await cached.wiki.stale(request), `leads: ${leads}, after: ${done.join(", ")}`).toEqual(
          expected,
        );
        flagged += expected.length;
      }
      // Every verdict is now at hand, so the next step does put the cache to the test.
      opened = 0;
      await cached.wiki.stale({ cwd: repo.dir });
      expect(opened).toBe(0);
      done.push("(judge)");
    }
    if (inject("isSweep")) expect(flagged).toBeGreaterThan(0);
  },
);
