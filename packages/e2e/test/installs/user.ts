// A user with Node, npm and Git, outside the checkout.
import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";

export const checkout = fileURLToPath(new URL("../../../..", import.meta.url));
export const note = "notes/retry-policy.md";

/** Installs wait for a registry, which may be slow. */
export const installTimeout = 900_000;

// These hide the caller's own: no install may lean on a global pnpm, and no test may reach a paid agent.
const hidden = createFolder();
for (const name of ["pnpm", "claude"]) {
  hidden.write({ [name]: `#!/bin/sh\necho "${name}: not installed" >&2\nexit 127\n` });
  chmodSync(hidden.path(name), 0o755);
}

const fromOuterNpmRun = /^(npm_(package_|lifecycle_|config_local_prefix)|NODE_PATH$)/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !fromOuterNpmRun.test(name))),
  NODE_EXTRA_CA_CERTS: process.env.TEST_CALLER_CA_CERTS,
  PATH: [
    hidden.dir,
    ...process.env.PATH.split(delimiter).filter((dir) => !dir.includes("node_modules")),
  ].join(delimiter),
};

// npm needs the caller's registry settings and cache. Git and codealmanac keep the test's own.
const npmEnv = {
  ...env,
  HOME: process.env.TEST_CALLER_HOME,
  GIT_CONFIG_GLOBAL: join(env.HOME, ".gitconfig"),
  XDG_CACHE_HOME: join(env.HOME, ".cache"),
  XDG_CONFIG_HOME: join(env.HOME, ".config"),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

/** Runs a program to its end. Gives `{ code, stdout, stderr }`. */
export function attempt(cwd, command, ...args) {
  const options = { cwd, env: command === "npm" ? npmEnv : env, timeout: installTimeout, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) => {
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
    }).stdin.end();
  });
}

/** Runs a program that must succeed, and gives its output. */
export async function run(cwd, command, ...args) {
  const { code, stdout, stderr } = await attempt(cwd, command, ...args);
  expect(code, `${command} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** What a clone would hold if the checkout were committed as it is now. */
export function freshClone() {
  const { dir } = createFolder();
  const paths = execFileSync("git", ["ls-files", "-z", "-co", "--exclude-standard"], {
    cwd: checkout,
    encoding: "utf8",
  });
  for (const path of paths.split("\0")) {
    if (path && existsSync(join(checkout, path))) cpSync(join(checkout, path), join(dir, path));
  }
  return createRepo({}, dir);
}

/** A repository with the demo's code and note, and no wiki. */
export function sampleProject(files = {}, dir = createFolder().dir) {
  cpSync(join(checkout, "examples/demo"), dir, { recursive: true });
  return createRepo({ ".gitignore": "node_modules/\n", ...files }, dir);
}

/** Has the installed `bin` ingest the sample note, and gives the text of the page that a search then finds. */
export async function ingestAndFind(bin, { project = sampleProject(), harness = "verbatim" } = {}) {
  const json = async (...args) => JSON.parse(await run(project.dir, bin, ...args, "--json"));
  const ingested = await json("ingest", note, "--harness", harness);
  const hits = await json("search", "gateway");
  expect(ingested.status).toBe("done");
  expect(hits).toHaveLength(1);
  expect(ingested.changes).toContainEqual({ path: hits[0].path, kind: "added" });
  return project.read(hits[0].path);
}
