import { runInShell } from "./shell.mjs";

/** Some shells count in steps of 10 ms, so a short command is timed several runs at once. */
const BASELINE_BATCH = 10;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** `before` prepares each sample and `check` is given its stdout. Neither is timed. */
export async function measureCpu(command, { cwd, env, samples = 7, batch = 1, before, check }) {
  const baseline = async () =>
    (await runInShell([process.execPath, "-e", "0"], { cwd, env, batch: BASELINE_BATCH })).cpuMs;
  const baselines = [await baseline()];
  const costs = [];
  for (let sample = 0; sample < samples; sample++) {
    await before?.();
    const { cpuMs, stdout } = await runInShell(command, { cwd, env, batch });
    await check?.(stdout);
    costs.push(cpuMs);
    baselines.push(await baseline());
  }
  const [ms, baselineMs] = [median(costs), median(baselines)];
  const note = `${Math.round(ms)} ms against ${baselineMs.toFixed(1)} ms`;
  return { ratio: ms / baselineMs, ms, baselineMs, note };
}
