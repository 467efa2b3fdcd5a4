// Measures the rules against labelled passages: old docs, laid over newer code.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cloneOf, dataFolder } from "../repositories.mjs";

const throughCli =
  (flags) =>
  ({ cli }, cwd) =>
    JSON.parse(cli(["stale", "--json", ...flags], { cwd })).flatMap(({ path, reasons }) =>
      reasons.map(({ line }) => ({ path, line })),
    );

const SETS = [
  {
    repository: "codersauce/red",
    docs: "almanac",
    commits: ["0a7e5fb", "2518f3f"],
    ways: [
      { label: "red", flag: throughCli([]), caught: 55, flagged: 3 },
      { label: "red with leads", flag: throughCli(["--leads"]), caught: 80, flagged: 12 },
    ],
  },
  {
    repository: "rust-lang/rust-analyzer",
    docs: "docs/dev",
    commits: ["f3139d46b0", "f31733b1d6"],
    ways: [{ label: "rust-analyzer", flag: throughCli(["--wiki", "docs/dev"]), caught: 35, flagged: 5 }],
  },
];

/** Checks out a merge of the two commits that has the code of the second and the docs of the first. */
function layDocsOverCode({ git }, cwd, { docs, commits: [docsCommit, codeCommit] }) {
  const run = (args, env) => git(args, { cwd, env }).trim();
  run(["read-tree", codeCommit]);
  run(["rm", "-r", "--quiet", "--force", "--cached", docs]);
  run(["read-tree", `--prefix=${docs}/`, `${docsCommit}:${docs}`]);
  const date = run(["log", "-1", "--format=%aI", codeCommit]);
  const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const merge = run(
    ["commit-tree", run(["write-tree"]), "-p", docsCommit, "-p", codeCommit, "-m", "Merge"],
    env,
  );
  run(["checkout", "--quiet", "--force", "--detach", merge]);
}

function score({ report }, { label, caught, flagged }, labels, flags) {
  const isFlagged = ({ page, line, endLine }) =>
    flags.some((flag) => flag.path === page && flag.line >= line && flag.line <= endLine);
  const causesOf = (rows) => new Set(rows.map(({ cause }) => cause)).size;
  for (const [kind, words, target] of [
    ["wrong", "wrong caught", { atLeast: caught }],
    ["holds", "holds flagged", { atMost: flagged }],
  ]) {
    const all = labels.filter((row) => row.label === kind);
    const hit = all.filter(isFlagged);
    const causes = all[0].cause ? `, and ${causesOf(hit)} of ${causesOf(all)} causes` : "";
    report(`${label}, ${words}`, (100 * hit.length) / all.length, {
      unit: "%",
      ...target,
      note: `${hit.length} of ${all.length}${causes}`,
    });
  }
}

export default async function truth(bench) {
  for (const set of SETS) {
    const file = join(dataFolder(), "truth", `${set.repository.split("/")[1]}.jsonl`);
    if (!existsSync(file)) {
      console.log(`  skipped: there is no ${file}. Set BENCH_DATA to the folder that holds truth.`);
      continue;
    }
    const cwd = cloneOf(bench, set.repository);
    if (!cwd) continue;
    layDocsOverCode(bench, cwd, set);
    const labels = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const way of set.ways) score(bench, way, labels, await way.flag(bench, cwd));
  }
}
