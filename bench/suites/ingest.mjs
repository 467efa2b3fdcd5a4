import assert from "node:assert/strict";
import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRepository } from "../fixtures/repository.mjs";

const HARNESS = fileURLToPath(new URL("../fixtures/instant-harness.mjs", import.meta.url));
const INGEST = ["ingest", "note.md", "--force", "--harness", HARNESS, "--json"];
const DIRTY_FILES = 50;
const SIZES = [
  { files: 1000, samples: 7, ratio: 40 },
  { files: 20_000, samples: 5, ratio: 100 },
  { files: 100_000, samples: 1, megabytes: 200 },
];

/** A run that stopped early would look fast. */
function check(stdout) {
  const { status, changes, warnings } = JSON.parse(stdout);
  assert.equal(status, "done");
  assert.deepEqual(warnings, []);
  assert.equal(changes.filter(({ path, kind }) => kind === "added" && path.includes("/pages/")).length, 1);
}

export default async function ingest(bench) {
  const { cpu, memory, report } = bench;
  for (const { files, samples, ratio, megabytes } of SIZES) {
    const { cwd, paths } = createRepository(bench, { files });
    writeFileSync(join(cwd, "note.md"), "# Retries\n\nWe agreed to try a failed call three times.\n");
    const dirty = paths.filter((_, at) => at % (files / DIRTY_FILES) === 0);
    const before = () => {
      for (const path of dirty) appendFileSync(join(cwd, path), "// edited\n");
    };
    const cache = bench.folder("cache");
    const options = { cwd, env: { XDG_CACHE_HOME: cache }, before, check };
    const size = `${files.toLocaleString("en")} files`;

    const first = await memory(INGEST, options);
    report(`${size}, first run, memory`, first.mb, { unit: " MB", under: megabytes, note: first.note });
    const time = await cpu(INGEST, { ...options, samples });
    report(`${size}, later runs, CPU`, time.ratio, { unit: "×", atMost: ratio, note: time.note });
    const later = await memory(INGEST, options);
    report(`${size}, later runs, memory`, later.mb, { unit: " MB", under: megabytes });
    for (const dir of [cwd, cache]) rmSync(dir, { recursive: true });
  }
}
