import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRepository } from "../fixtures/repository.mjs";

const TRANSCRIPTS = 5000;
const HARNESS = fileURLToPath(new URL("../fixtures/instant-harness.mjs", import.meta.url));
const VERBATIM = ["--harness", "verbatim", "--json"];
const SYNC = ["sync", "--yes", "--quiet-for", "0", "--harness", HARNESS, "--json"];
const LAST_WORDS = "The gateway bans a fourth attempt.";

let lastUuid = null;

/** Each line hangs from the one before it, as in Claude Code's transcripts. */
function line(cwd, sessionId, type, content) {
  const links = { parentUuid: lastUuid, uuid: randomUUID() };
  lastUuid = links.uuid;
  return `${JSON.stringify({ ...links, type, message: { role: type, content }, cwd, sessionId, timestamp: new Date() })}\n`;
}

export default async function transcripts(bench) {
  await large(bench, "in 4,000 lines", 4000);
  await large(bench, "in one line", 1);
  await unchanged(bench);
}

async function large(bench, shape, results) {
  const { cwd } = createRepository(bench, { files: 100 });
  const path = join(bench.folder("large"), "large.jsonl");
  const content = 'const a = "b";\n'.repeat(Math.ceil(200e6 / 18 / results));
  for (let at = 0; at < results; at++) {
    appendFileSync(path, line(cwd, "large", "user", `What does file ${at} do?`));
    appendFileSync(path, line(cwd, "large", "user", [{ type: "tool_result", content }]));
  }
  appendFileSync(path, line(cwd, "large", "assistant", LAST_WORDS));
  function check(stdout) {
    const { status, changes } = JSON.parse(stdout);
    assert.equal(status, "done");
    assert.ok(changes.some((change) => readFileSync(join(cwd, change.path), "utf8").includes(LAST_WORDS)));
  }
  const { mb, note } = await bench.memory(["ingest", `transcript:${path}`, ...VERBATIM], { cwd, check });
  bench.report(`200 MB transcript ${shape}, memory`, mb, { unit: " MB", under: 200, note });
  rmSync(path);
}

/** One in ten is this project's, and the first sync reads those. */
async function unchanged(bench) {
  const { cwd } = createRepository(bench, { files: 100 });
  const env = { CLAUDE_CONFIG_DIR: bench.folder("claude") };
  for (let at = 0; at < TRANSCRIPTS; at++) {
    const folder = join(env.CLAUDE_CONFIG_DIR, "projects", `project-${at % 10}`);
    const held = at % 10 ? `/projects/${at % 10}` : cwd;
    const said = at < 50 ? `${LAST_WORDS} `.repeat(40) : "Hello";
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `s${at}.jsonl`), line(held, `s${at}`, "user", said));
  }
  const runs = () => JSON.parse(bench.cli(["runs", "--json"], { cwd })).length;
  bench.cli(SYNC, { cwd, env });
  const first = runs();
  assert.ok(first > 0, "the first sync found nothing");
  const { ratio, note } = await bench.cpu(SYNC, {
    cwd,
    env,
    batch: 3,
    check: () => assert.equal(runs(), first),
  });
  bench.report("sync over 5,000 unchanged transcripts, CPU", ratio, { unit: "×", atMost: 20, note });
}
