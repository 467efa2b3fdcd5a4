import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "../fixtures/random.mjs";
import { importCommits, SHAPES } from "../fixtures/stale-shapes.mjs";

const [FILES, COMMITS, FUNCTIONS] = [1000, 1000, 20];
const pathOf = (file) => `src/area${file % 20}/file${file}.ts`;

/** As input for `git fast-import`. Each commit edits three functions, and pages are written throughout. */
function history(pages) {
  const random = createRandom(5);
  const nameOf = (file, at) => `handleCase${file}n${at}`;
  const code = Array.from({ length: FILES }, (_, file) =>
    Array.from({ length: FUNCTIONS }, (_, at) => ({ name: nameOf(file, at), value: at })),
  );
  const source = (file) =>
    code[file]
      .map(
        ({ name, value }) =>
          `export function ${name}(input: Request): number {\n  const weight = input.size * ${value};\n  if (weight > input.limit) throw new Error("too heavy");\n  return weight + input.offset;\n}\n`,
      )
      .join("\n");
  function page() {
    const cited = Array.from({ length: 5 }, () => random(FILES));
    const name = () => `\`${code[cited[random(5)]][random(FUNCTIONS)].name}\``;
    const prose =
      "It is kept apart on purpose, because its callers retry and must see the same result. ".repeat(4);
    const paragraphs = Array.from({ length: 15 }, () => `${name()} comes before ${name()}. ${prose}`);
    return `---\nfiles: [${cited.map(pathOf).join(", ")}]\n---\n\n${paragraphs.join("\n\n")}\n`;
  }
  const put = (path, text) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
  return Array.from({ length: COMMITS }, (_, at) => {
    const edited = at === 0 ? [...code.keys()] : [random(FILES), random(FILES), random(FILES)];
    for (const file of at === 0 ? [] : edited) {
      const edit = code[file][random(FUNCTIONS)];
      if (random(10) === 0) edit.name += "Next";
      else edit.value += 100;
    }
    const written = at % (COMMITS / pages) === 0 ? put(`.almanac/pages/page${at}.md`, page()) : "";
    const head = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1.7e9 + at * 3600} +0000\ndata 5\nEdit\n`;
    return head + edited.map((file) => put(pathOf(file), source(file))).join("") + written;
  }).join("");
}

/** The renamed functions break pages. A changed body makes none suspect, since no page states what is in one. */
function check(stdout) {
  assert.deepEqual(new Set(JSON.parse(stdout).map(({ level }) => level)), new Set(["broken"]));
}

const COSTLY = [
  ["1 MB lock file in 600 commits", SHAPES.lockFile, 2 ** 20],
  ...["model.bin", "model"].flatMap((path) =>
    [false, true].map((isCited) => [
      `16 × 50 MB in ${path}, ${isCited ? "cited" : "uncited"}`,
      SHAPES.binary,
      50e6,
      { path, isCited },
    ]),
  ),
  ...[false, true].flatMap((isPast) => {
    const where = isPast ? "in a past version" : "in a page";
    return [
      [`2,000 dots ${where}`, SHAPES.longRun, 2000, { unit: ".", isPast }],
      [`40,000 hex digits ${where}`, SHAPES.longRun, 40_000, { unit: "0f3a", isPast }],
    ];
  }),
  ["cited JSON of 50,000 lines, 200 versions", SHAPES.json, 50_000, { versions: 200, perPassage: 20 }],
];

function checkShape(stdout) {
  const reasons = JSON.parse(stdout).flatMap((page) => page.reasons);
  assert.deepEqual(
    reasons.map(({ was, now }) => [was, now]),
    [["5", "3"]],
  );
}

/** A new cache for each run, so that no verdict is at hand. */
function uncached({ folder, cli }, cwd) {
  const cache = folder("cache");
  const env = { XDG_CACHE_HOME: cache };
  function before() {
    rmSync(join(cache, "codealmanac"), { recursive: true, force: true });
    cli(["reindex"], { cwd, env });
  }
  return { cwd, env, before, samples: 3 };
}

/** Each shape's CPU, over that of the same history without it. */
async function shapes(tools) {
  const { folder, git, cpu, memory, report } = tools;
  async function measure(commits) {
    const cwd = folder("shape");
    git(["init", "-q", "-b", "main"], { cwd });
    await importCommits(cwd, commits);
    git(["reset", "-q", "--hard"], { cwd });
    // Git reads a file in full at each `status` while it is as new as the index, which no real clone's is for long.
    const past = new Date(Date.now() - 60_000);
    for (const path of git(["ls-files"], { cwd }).trim().split("\n")) utimesSync(join(cwd, path), past, past);
    git(["update-index", "--refresh"], { cwd });
    const options = { ...uncached(tools, cwd), check: checkShape };
    const cost = {
      ...(await cpu(["stale", "--json"], options)),
      ...(await memory(["stale", "--json"], options)),
    };
    rmSync(cwd, { recursive: true });
    return cost;
  }
  for (const [label, shape, size, options] of COSTLY) {
    const [absent, present] = [await measure(shape(0, options)), await measure(shape(size, options))];
    const note = `${Math.round(present.ms)} ms against ${Math.round(absent.ms)} ms without it`;
    report(label, present.ms / absent.ms, { unit: "×", atMost: 1.5, note });
    report("  peak memory", present.mb, { unit: " MB", under: 250 });
  }
}

export default async function stale(tools) {
  await manyPages(tools);
  await shapes(tools);
}

async function manyPages(tools) {
  const { folder, git, cpu, report } = tools;
  let atMost = 100;
  for (const pages of [100, 1000]) {
    const cwd = folder("stale");
    git(["init", "-q", "-b", "main"], { cwd });
    execFileSync("git", ["fast-import", "--quiet"], {
      cwd,
      input: history(pages),
      env: { PATH: process.env.PATH },
    });
    git(["reset", "-q", "--hard"], { cwd });
    const { ratio, note } = await cpu(["stale", "--json"], { ...uncached(tools, cwd), check });
    report(`${pages} pages, 1,000 files, 1,000 commits`, ratio, { unit: "×", atMost, note });
    atMost = Math.round(10 * ratio);
  }
}
