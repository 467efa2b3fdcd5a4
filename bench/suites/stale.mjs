import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRandom } from "../fixtures/random.mjs";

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

function check(stdout) {
  assert.deepEqual(new Set(JSON.parse(stdout).map(({ level }) => level)), new Set(["broken", "suspect"]));
}

export default async function stale({ folder, git, cli, cpu, report }) {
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
    cli(["reindex"], { cwd });
    const { ratio, note } = await cpu(["stale", "--json"], { cwd, samples: 3, check });
    report(`${pages} pages, 1,000 files, 1,000 commits`, ratio, { unit: "×", atMost, note });
    atMost = Math.round(10 * ratio);
  }
}
