// Measures the plan of `update` on a real history: what it costs, how much it cuts, and whether it names the right pages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cloneOf, dataFolder } from "../repositories.mjs";

const HEAD = "2518f3f";
const COMMITS = 250;
const BUDGET = 100_000;

async function measurePlan({ git, cli, cpu, memory, report }, cwd) {
  git(["checkout", "--quiet", "--force", "--detach", HEAD], { cwd });
  const since = git(["rev-list", "--first-parent", "HEAD"], { cwd })
    .split("\n")
    .find((commit) => Number(git(["rev-list", "--count", `${commit}..HEAD`], { cwd })) >= COMMITS);
  const command = ["update", "--plan", "--since", since, "--json"];
  const { batches, skipped, pending } = JSON.parse(cli(command, { cwd }));
  const { ratio, note } = await cpu(command, { cwd, samples: 3 });
  report(`plan of ${skipped.length + pending.length} commits`, ratio, { unit: "×", atMost: 300, note });
  report("plan, memory", (await memory(command, { cwd })).mb, { unit: " MB", atMost: 250 });
  const sizes = batches.map(({ tokens }) => tokens);
  report("largest batch", Math.max(...sizes), {
    unit: " tokens",
    atMost: BUDGET,
    note: `${sizes.length} batches`,
  });
  const raw = git(["log", "--patch", `${since}..HEAD`], { cwd }).length / 4;
  const sent = sizes.reduce((sum, size) => sum + size, 0);
  report("tokens, of the raw range's", (100 * sent) / raw, {
    unit: "%",
    atMost: 33.3,
    note: `${sent} of ${Math.round(raw)}; ${skipped.length} commits dropped`,
  });
}

/** Each commit is planned alone, against the wiki as it was before it. */
function measureRecall({ git, cli, report }, cwd) {
  const file = join(dataFolder(), "wikis/red/commits.jsonl");
  if (!existsSync(file))
    return console.log(`  skipped: the likely pages, since there is no ${file}. Set BENCH_DATA.`);
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const recalls = cases.map(({ commit, relevant }) => {
    git(["checkout", "--quiet", "--force", "--detach", commit], { cwd });
    git(["restore", `--source=${commit}^`, "--", "almanac"], { cwd });
    const { batches } = JSON.parse(cli(["update", "--plan", "--since", `${commit}^`, "--json"], { cwd }));
    const named = batches.at(-1)?.pages.slice(0, 3) ?? [];
    git(["reset", "--quiet", "--hard"], { cwd });
    git(["clean", "--quiet", "--force", "-d"], { cwd });
    return relevant.filter((id) => named.includes(id)).length / relevant.length;
  });
  const mean = recalls.reduce((sum, each) => sum + each, 0) / recalls.length;
  report("likely pages, recall@3", mean, { atLeast: 0.7, note: `${cases.length} commits` });
}

export default async function update(bench) {
  const cwd = cloneOf(bench, "codersauce/red");
  if (!cwd) return;
  await measurePlan(bench, cwd);
  measureRecall(bench, cwd);
}
