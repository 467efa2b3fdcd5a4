import assert from "node:assert/strict";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createWiki } from "../fixtures/wiki.mjs";

// Each of its three telling words is on most pages, so ranking has the whole wiki to score.
const QUESTION = "when does the worker retry a payment".split(" ");
const SEARCH = ["search", ...QUESTION];
const SIZES = [
  { pages: 1000, warm: 2.8, edited: 6, health: 10, cold: 40, coldSamples: 5 },
  { pages: 10_000, warm: 6, edited: 12, health: 40, cold: 350, coldSamples: 1, megabytes: 150 },
];

const hasTenHits = (stdout) => assert.ok(stdout.match(/^area-\d+\//gm).length >= 10);

async function measure(bench, { pages, warm, edited, health, cold, coldSamples, megabytes }) {
  const { cwd, ids, fileOf } = createWiki(bench, { pages });
  const size = `${pages.toLocaleString("en")} pages`;
  async function time(label, args, atMost, options) {
    const { ratio, note } = await bench.cpu(args, { cwd, check: hasTenHits, ...options });
    bench.report(`${size}, ${label}`, ratio, { unit: "×", atMost, note });
  }
  async function weigh(label, args, options) {
    const { mb } = await bench.memory(args, { cwd, ...options });
    bench.report(`${size}, ${label}, memory`, mb, { unit: " MB", atMost: megabytes });
  }
  const dropIndex = () => rmSync(join(cwd, ".git/codealmanac"), { recursive: true, force: true });
  const id = ids[pages / 2];
  const batch = pages > 1000 ? 3 : 10;
  let edits = 0;
  async function edit() {
    appendFileSync(fileOf(id), `\nEdit number zq${++edits}.\n`);
    await setTimeout(50);
  }

  await time("first search, no index", SEARCH, cold, { before: dropIndex, samples: coldSamples });
  await weigh("first search", SEARCH, { before: dropIndex, check: hasTenHits });
  await time("warm search", SEARCH, warm, { batch, samples: 5 });
  const check = (stdout) => assert.ok(stdout.includes(`${id}.md`));
  await time("warm show", ["show", id], warm, { batch, samples: 5, check });
  await time("search after one edit", SEARCH, edited, { before: edit });
  assert.equal(JSON.parse(bench.cli(["search", `zq${edits}`, "--json"], { cwd }))[0].id, id);
  await weigh("warm search", SEARCH, { check: hasTenHits });
  // The wiki is healthy, and any error would end the command with a status that fails the suite.
  await time("health", ["health"], health, { samples: 3, check: undefined });
  await weigh("health", ["health"]);
  rmSync(cwd, { recursive: true });
}

export default async function read(bench) {
  const only = process.env.BENCH_PAGES;
  const sizes = SIZES.filter(({ pages }) => !only || pages === Number(only));
  assert.ok(sizes.length > 0, `BENCH_PAGES must be ${SIZES.map(({ pages }) => pages).join(" or ")}`);
  for (const size of sizes) await measure(bench, size);
}
