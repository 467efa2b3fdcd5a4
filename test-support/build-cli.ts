// Builds the CLI afresh for each test run, so that no test can pass on an outdated bundle.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export default function setup({ provide }) {
  const cli = fileURLToPath(new URL("../packages/codealmanac", import.meta.url));
  // Below the package, where the bundle finds libsql.
  const cache = join(cli, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const dir = mkdtempSync(join(cache, "cli-"));
  const tsup = createRequire(import.meta.url).resolve("tsup/package.json");
  const args = [join(tsup, "../dist/cli-default.js"), "--no-dts", "--silent", "--out-dir", join(dir, "dist")];
  execFileSync(process.execPath, args, { cwd: cli, stdio: "inherit" });
  for (const name of ["bin", "package.json"]) cpSync(join(cli, name), join(dir, name), { recursive: true });
  const bin = join(dir, "bin/codealmanac.js");
  precompile(bin);
  provide("bin", bin);
  return () => rmSync(dir, { recursive: true, force: true });
}

/** Makes `bin` start from compiled code, as compiled-chunks.cjs explains. */
function precompile(bin) {
  cpSync(new URL("compiled-chunks.cjs", import.meta.url), join(bin, "../compiled-chunks.cjs"));
  writeFileSync(bin, readFileSync(bin, "utf8").replace("\n", '\nrequire("./compiled-chunks.cjs");\n'));

  const home = mkdtempSync(join(tmpdir(), "codealmanac-test-"));
  const cwd = join(home, "project");
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", TEST_SAVE_COMPILED: "1" };
  execFileSync("git", ["init", "-q", cwd], { env, stdio: "pipe" });
  // An ingest uses most of the code. If it fails, the tests will say why better than this could.
  const ingest = [bin, "ingest", "-", "--harness", "verbatim"];
  spawnSync(process.execPath, ingest, { cwd, env, input: "# Note\n\nA fact.\n", timeout: 60_000 });
  rmSync(home, { recursive: true, force: true });
}
