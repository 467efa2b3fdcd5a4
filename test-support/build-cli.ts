// Builds the CLI afresh for each test run, so that no test can pass on an outdated bundle.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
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
  provide("bin", join(dir, "bin/codealmanac.js"));
  return () => rmSync(dir, { recursive: true, force: true });
}
