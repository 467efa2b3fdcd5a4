// Measures `review` of one commit on a real wiki, as a CI job meets it with nothing cached, and as a developer does.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { cloneOf } from "../repositories.mjs";

/** The first changes 18,000 lines of 53 files, and the last 41 lines of one. */
const COMMITS = ["2518f3f", "7380cba", "68b4a43", "d92777c", "d778dbe", "4db98ba"];
const COMMAND = ["review", "--base", "HEAD^", "--json"];

export default async function review(bench) {
  const { git, cpu, home, report } = bench;
  const cwd = cloneOf(bench, "codersauce/red");
  if (!cwd) return;
  const forget = () => {
    for (const dir of [join(cwd, ".git/codealmanac"), join(home, ".cache")])
      rmSync(dir, { recursive: true, force: true });
  };
  for (const commit of COMMITS) {
    git(["checkout", "--quiet", "--force", "--detach", commit], { cwd });
    for (const [state, before] of [["nothing cached", forget], ["again"]]) {
      const { ratio, note } = await cpu(COMMAND, { cwd, samples: 3, before });
      report(`${commit}, ${state}`, ratio, { unit: "×", atMost: 100, note });
    }
  }
}
