import { spawn } from "node:child_process";
import { inject } from "vitest";

export const bin = inject("bin");

/** Starts the built CLI. `done` gives `{ code, signal, stdout, stderr, json }`. */
export function startCli(cwd, args, { env = {}, input = "", nodeArgs = [] } = {}) {
  const child = spawn(process.execPath, [...nodeArgs, bin, ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      text[name] += chunk;
    });
  }
  // A command that fails early closes its stdin unread.
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => {
      const json = args.includes("--json") && text.stdout ? JSON.parse(text.stdout) : undefined;
      resolve({ code, signal, ...text, json });
    });
  });
  return { child, done };
}

export const cli = (cwd, args, options) => startCli(cwd, args, options).done;

/** Starts Node so that permissions bind it. They bind root only in a user namespace that gives it no powers. */
export const asUser = process.getuid?.() === 0 ? ["unshare", "--user", process.execPath] : [process.execPath];
