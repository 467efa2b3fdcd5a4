import { spawn } from "node:child_process";
import { readdirSync, readlinkSync, symlinkSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { createFolder } from "../../../test-support/repo.js";

const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin";
const HOST = fileURLToPath(new URL("host.mjs", import.meta.url));

/**
 * A place to run a real agent, until the test ends: a network namespace with only loopback, an empty
 * environment and a throwaway HOME. It needs Linux, `unshare`, `nsenter` and `ip`, and fails without them.
 *
 * - `standIn`: the URL of a module whose default export is `(script, onRequest) => url`. It runs inside.
 * - `programs`: a map from name to file, put first on PATH.
 * - `env`: gives the variables of every command, from the stand-in's URL.
 */
export async function createSandbox({ standIn, script = {}, programs = {}, env = (_url) => ({}) }) {
  const [home, bin, temp] = [createFolder(), createFolder(), createFolder()];
  for (const [name, file] of Object.entries({ node: process.execPath, ...programs })) {
    symlinkSync(file, bin.path(name));
  }
  const base = { PATH: `${bin.dir}:${SYSTEM_PATH}`, HOME: home.dir, TMPDIR: temp.dir };
  const { pid, url, requests } = await startHost(base, { standIn: String(standIn), script });

  const namespace = namespaceOf(pid);
  if (!namespace || namespace === namespaceOf("self"))
    throw new Error("the sandbox has no namespace of its own");
  /** The pids of whatever the test's commands have left running. */
  const processes = () =>
    readdirSync("/proc")
      .map(Number)
      .filter((other) => other && other !== pid && namespaceOf(other) === namespace);
  // Runs before the host's own clean-up, while the namespace's number is still ours.
  onTestFinished(() => {
    for (const leftover of processes()) process.kill(leftover, "SIGKILL");
  });

  /** `child` is the command itself, so it can be signalled. `done` gives `{ code, signal, stdout, stderr }`. */
  function start(command, args, { cwd = home.dir, env: more = {}, input = "" } = {}) {
    const enter = [`--target=${pid}`, "--user", "--net", "--preserve-credentials", "--"];
    const child = spawn("nsenter", [...enter, command, ...args], {
      cwd,
      env: { ...base, ...env(url), ...more },
    });
    child.stdin.on("error", () => {}).end(input);
    const exit = new Promise((resolve, reject) => {
      child.on("error", reject).on("close", (code, signal) => resolve({ code, signal }));
    });
    const done = Promise.all([exit, text(child.stdout), text(child.stderr)]).then(
      ([status, stdout, stderr]) => ({ ...status, stdout, stderr }),
    );
    return { child, done };
  }
  return { home, temp, url, requests, processes, start };
}

function startHost(env, job) {
  const host = spawn("unshare", ["--map-root-user", "--net", process.execPath, HOST], {
    env,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  onTestFinished(() => void host.kill("SIGKILL"));
  const stderr = text(host.stderr);
  const requests = [];
  return new Promise((resolve, reject) => {
    const fail = (why) => reject(new Error(`cannot make a loopback-only network namespace: ${why}`));
    host.on("error", fail).on("close", async () => fail(await stderr));
    host.on("message", ({ url, request }) => {
      if (request) requests.push(request);
      else resolve({ pid: host.pid, url, requests });
    });
    host.send(job, () => {});
  });
}

function namespaceOf(pid) {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined; // It has ended, or it is another user's.
  }
}
