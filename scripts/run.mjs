import { spawnSync } from "node:child_process";

/** Runs a program on this terminal. Its failure ends the script, with the same status. */
export function run(command, args, options = {}) {
  const { error, signal, status } = spawnSync(command, args, { stdio: "inherit", ...options });
  if (error) console.error(`error: could not start ${command}: ${error.message}`);
  if (signal) console.error(`error: ${command} was ended by ${signal}`);
  if (status !== 0) process.exit(status ?? 1);
}
