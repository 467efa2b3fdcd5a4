// Measures what staleness costs on real wikis with their history.
import assert from "node:assert/strict";
import { appendFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cloneOf } from "../repositories.mjs";

/** `file` is cited by several pages, and is asked about. `edited` is the wiki's most cited file, and `page` cites it. */
const WIKIS = [
  {
    repository: "codersauce/red",
    commit: "2518f3f",
    file: "src/buffer.rs",
    edited: "src/editor.rs",
    page: "architecture/editor/event-loop",
  },
  {
    repository: "ScarletPrinceEury/Proto-Familiar",
    commit: "5a74c41",
    file: "cerebellum.js",
    edited: "cerebellum.js",
    page: "architecture/browser",
  },
];
const MOST_MEGABYTES = 250;
/** A file that changed this recently could change again unseen, so no verdict on it is kept. */
const SETTLE_MS = 50;

function forgetVerdicts(cwd) {
  const dir = join(cwd, ".git/codealmanac");
  for (const name of readdirSync(dir)) if (name.includes("verdicts")) rmSync(join(dir, name));
}

const wasChecked = (stdout) =>
  assert.equal(JSON.parse(stdout).notChecked, undefined, "the answer was not checked");

async function measure({ cpu, memory, report }, cwd, name, { args, targets, edited }) {
  const command = [...args, "--json"];
  const label = `${name}, ${args[0]}`;
  const figure = (state, { ratio, note }, atMost) =>
    report(`${label}, ${state}`, ratio, { unit: "×", atMost, note });
  const before = () => forgetVerdicts(cwd);
  // Without a deadline, so that the figure is that of the whole work.
  const patient = { CODEALMANAC_STALE_WAIT: "600" };
  figure(
    "nothing cached",
    await cpu(command, { cwd, env: patient, before, check: wasChecked, samples: 3 }),
    targets[0],
  );
  const peak = await memory(command, { cwd, env: patient, before });
  report(`${label}, memory`, peak.mb, { unit: " MB", under: MOST_MEGABYTES });
  figure("cached", await cpu(command, { cwd, check: wasChecked, samples: 9 }), targets[1]);
  async function edit() {
    appendFileSync(join(cwd, edited), "\n");
    await sleep(SETTLE_MS);
  }
  figure(
    "after an edit",
    await cpu(command, { cwd, before: edit, check: wasChecked, samples: 5 }),
    targets[2],
  );
}

/** People's own docs, which cite nothing and have moved, on a history of 41,000 commits. */
async function docsOnLongHistory(bench) {
  const { git, cli, cpu, report } = bench;
  const cwd = cloneOf(bench, "rust-lang/rust-analyzer");
  if (!cwd) return;
  git(["checkout", "--quiet", "--force", "--detach", "d2e55da491"], { cwd });
  const command = ["stale", "--wiki", "docs", "--json"];
  const check = (stdout) => assert.match(stdout, /TreeSink/, "a name that is known to be gone was missed");
  check(cli(command, { cwd }));
  for (const [state, options, atMost] of [
    ["nothing cached", { before: () => forgetVerdicts(cwd), samples: 3 }, 300],
    ["cached", { samples: 9 }, 10],
  ]) {
    const { ratio, note } = await cpu(command, { cwd, check, ...options });
    report(`rust-analyzer, stale --wiki docs, ${state}`, ratio, { unit: "×", atMost, note });
  }
}

export default async function real(bench) {
  const { git, cli, report } = bench;
  for (const { repository, commit, file, edited, page } of WIKIS) {
    const cwd = cloneOf(bench, repository);
    if (!cwd) continue;
    const name = repository.split("/")[1];
    git(["checkout", "--quiet", "--force", "--detach", commit], { cwd });
    const pages = JSON.parse(cli(["list", "--json"], { cwd })).length;
    const flagged = JSON.parse(cli(["stale", "--json"], { cwd })).length;
    report(`${name}, pages flagged`, (100 * flagged) / pages, {
      unit: "%",
      atMost: 25,
      note: `${flagged} of ${pages}`,
    });
    for (const way of [
      { args: ["stale"], targets: [100, 8, 25], edited },
      { args: ["context", "--file", file], targets: [40, 6, 20], edited: file },
      { args: ["show", page], targets: [25, 4, 15], edited },
    ]) {
      await measure(bench, cwd, name, way);
      git(["checkout", "--quiet", "--", "."], { cwd });
      await sleep(SETTLE_MS);
    }
  }
  await docsOnLongHistory(bench);
}
