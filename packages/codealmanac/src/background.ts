import { once } from "node:events";
import type { Shell } from "./shell.js";

/** Starts this CLI again as a command of its own, which outlives us. Inside one of our runs it does nothing. */
export async function startInBackground({ host, cwd, wiki }: Shell, args: string[]): Promise<void> {
  const { CODEALMANAC_RUN: owner, ...env } = host.env;
  if (owner !== String(process.pid)) return;
  const { spawn } = await import("node:child_process");
  const command = [...process.argv.slice(1, 2), ...(wiki ? ["--wiki", wiki] : []), ...args];
  const child = spawn(process.execPath, command, { cwd, env, detached: true, stdio: "ignore" });
  child.unref();
  await once(child, "spawn");
}
