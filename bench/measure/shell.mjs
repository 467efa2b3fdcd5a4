import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

// The command is passed as arguments, so the shell never reads it as code.
const SCRIPT = 'n=$1; shift; while [ "$n" -gt 0 ]; do "$@" 3>&- || exit; n=$((n - 1)); done; times >&3';

/** Runs a command `batch` times. `cpuMs` is for one run, with every child that it waited for. */
export async function runInShell(command, { cwd, env, batch = 1, onStart }) {
  const stdio = ["ignore", "pipe", "pipe", "pipe"];
  const child = spawn("sh", ["-c", SCRIPT, "sh", String(batch), ...command], { cwd, env, stdio });
  onStart?.(child.pid);
  const [[status], stdout, stderr, times] = await Promise.all([
    once(child, "close"),
    ...child.stdio.slice(1).map((stream) => text(stream)),
  ]);
  if (status !== 0) throw new Error(`${command.join(" ")} ended with status ${status}\n${stderr}${stdout}`);
  // `times` prints user and system time: first the shell's own, then its children's.
  const [, , user, system] = [...times.matchAll(/(\d+)m\s*([\d.]+)s/g)].map(
    ([, minutes, seconds]) => (minutes * 60 + Number(seconds)) * 1000,
  );
  if (system === undefined) throw new Error(`expected four durations from the shell's times, got: ${times}`);
  return { cpuMs: (user + system) / batch, stdout };
}
