import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInShell } from "./shell.mjs";

const PRELOAD = fileURLToPath(new URL("note-peak.cjs", import.meta.url));
const SAMPLE_EVERY_MS = 10;

const megabytes = (kibibytes) => (kibibytes * 1024) / 1e6;

/** Empty where there is no /proc, and for a process that has just ended. */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return "";
    throw error;
  }
}

/** The peaks so far of a process and all below it, in KiB. */
function peaksFrom(pid) {
  const children = procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [Number(/^VmHWM:\s*(\d+)/m.exec(procFile(pid, "status"))?.[1] ?? 0), ...children.flatMap(peaksFrom)];
}

/** Runs a command once. `mb` is the peak of its largest process: Node reports its own, and Git is sampled. */
export async function measureMemory(command, { cwd, env, before, check }) {
  const file = join(env.HOME, "peaks");
  const noting = { ...env, BENCH_PEAK_FILE: file, NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` };
  let sampled = 0;
  let timer;
  const onStart = (pid) => {
    timer = setInterval(() => {
      sampled = Math.max(sampled, ...peaksFrom(pid));
    }, SAMPLE_EVERY_MS);
  };
  await before?.();
  const run = await runInShell(command, { cwd, env: noting, onStart }).finally(() => clearInterval(timer));
  await check?.(run.stdout);
  const reported = readFileSync(file, "utf8").trim().split("\n").map(Number);
  rmSync(file);
  return { mb: megabytes(Math.max(sampled, ...reported)), note: `${(run.cpuMs / 1000).toFixed(1)} s of CPU` };
}
