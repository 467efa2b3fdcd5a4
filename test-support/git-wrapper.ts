import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createFolder } from "./repo.js";

/** Until the test ends, `git` runs these shell lines first, and then the real Git, which they know as `$REAL`. */
export function wrapGit(lines) {
  const real = execFileSync("which", ["git"], { encoding: "utf8" }).trim();
  const bin = createFolder({ git: `#!/bin/sh\nREAL='${real}'\n${lines}\nexec "$REAL" "$@"\n` });
  chmodSync(bin.path("git"), 0o755);
  vi.stubEnv("PATH", [bin.dir, process.env.PATH].join(delimiter));
  onTestFinished(() => void vi.unstubAllEnvs());
}
