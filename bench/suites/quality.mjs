import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { dataFolder } from "../repositories.mjs";

const linesOf = (bytes) => String(bytes).trim().split(/\r?\n/);
const recordsOf = (bytes) => linesOf(bytes).map((line) => JSON.parse(line));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const discounted = (gains) => sum(gains.slice(0, 10).map((gain, at) => gain / Math.log2(at + 2)));

function repository({ folder, git }, name) {
  const cwd = folder(name);
  git(["init", "-q"], { cwd });
  return cwd;
}

function red(bench, data) {
  const cwd = repository(bench, "red");
  cpSync(join(data, "almanac"), join(cwd, "almanac"), { recursive: true });
  const ranks = recordsOf(readFileSync(join(data, "queries.jsonl"))).map(({ query, relevant }) => {
    const hits = JSON.parse(bench.cli(["search", "--json", query], { cwd }));
    return hits.findIndex(({ id }) => relevant.includes(id)) + 1 || Infinity;
  });
  const within = (most) => mean(ranks.map((rank) => Number(rank <= most)));
  const note = `${ranks.length} queries`;
  bench.report("red, MRR@10", mean(ranks.map((rank) => 1 / rank)), { atLeast: 0.8, note });
  bench.report("red, hit@5", within(5), { atLeast: 0.9 });
  bench.report("red, hit@1", within(1));
}

/** Through the built library beside the CLI, which spares a process for each of 300 queries. */
async function scifact(bench, data) {
  const cwd = repository(bench, "scifact");
  const pages = join(cwd, ".almanac/pages");
  mkdirSync(pages, { recursive: true });
  for (const { _id, title, text } of recordsOf(gunzipSync(readFileSync(join(data, "docs.jsonl.gz"))))) {
    writeFileSync(join(pages, `${_id}.md`), `# ${title}\n\n${text}\n`);
  }
  const judgements = linesOf(readFileSync(join(data, "qrels.tsv"))).map((line) => line.split("\t"));
  const { createApp } = await import(pathToFileURL(resolve(bench.bin, "../../dist/index.js")));
  const { wiki } = createApp();
  const scores = [];
  for (const { _id, text } of recordsOf(readFileSync(join(data, "queries.jsonl")))) {
    const gains = new Map(judgements.filter(([query]) => query === _id).map(([, id, gain]) => [id, +gain]));
    const hits = await wiki.search({ cwd, query: text });
    const ideal = discounted([...gains.values()].sort((a, b) => b - a));
    scores.push(discounted(hits.map(({ id }) => gains.get(id) ?? 0)) / ideal);
  }
  bench.report("SciFact, nDCG@10", mean(scores), { atLeast: 0.68, note: `${scores.length} queries` });
}

export default async function quality(bench) {
  const data = dataFolder();
  for (const [folder, measure] of Object.entries({ "wikis/red": red, scifact })) {
    const path = join(data, folder);
    if (existsSync(path)) await measure(bench, path);
    else console.log(`  skipped: there is no ${path}. Set BENCH_DATA to the folder that holds ${folder}.`);
  }
}
