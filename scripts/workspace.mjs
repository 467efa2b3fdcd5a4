import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./run.mjs";

export const root = resolve(fileURLToPath(import.meta.url), "../..");

/** Selects the packages that are published. */
export const published = ["--filter", "./packages/*", "--filter", "!e2e"];

// `npm install -g` hands these down to its scripts, where they would make pnpm install globally too.
const globalSetting = /^npm_config_(global|prefix|global_prefix|local_prefix|location)$/i;

/** Runs the pinned pnpm through npm, so that nobody has to install it. */
export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !globalSetting.test(name)));
  const exec = ["exec", "--yes", "--prefer-offline", `--package=${packageManager}`, "--", "pnpm", ...args];
  // On Windows `npm` is a batch file, which only a shell can start.
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) run(process.execPath, [npm, ...exec], { cwd: root, env });
  else run("npm", exec, { cwd: root, env });
}

/** Installs from the lockfile. The agent CLIs of `e2e` are hundreds of megabytes, so they come on request. */
export function install({ e2e = false, scripts = true } = {}) {
  pnpm(
    "install",
    "--frozen-lockfile",
    "--config.confirmModulesPurge=false",
    "--config.updateNotifier=false",
    ...(e2e ? [] : ["--filter", "!e2e"]),
    ...(scripts ? [] : ["--ignore-scripts"]),
  );
}

export function buildAll() {
  // Packages build from each other's sources, so none waits for another.
  pnpm(...published, "--no-sort", "run", "build");
}

/** The executable bundles the libraries' sources, and needs no types. */
export function buildCli() {
  pnpm("--filter", "codealmanac", "exec", "tsup", "--no-dts", "--silent");
}
