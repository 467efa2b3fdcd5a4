// To install from a git URL, npm clones into a folder named git-clone*, runs `prepare` there and packs the result.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { buildCli, install, root } from "./workspace.mjs";

// npm runs `prepare` twice in that clone.
const built = existsSync(join(root, "packages/codealmanac/dist/cli.cjs"));

if (basename(root).startsWith("git-clone") && !built) {
  install({ scripts: false });
  buildCli();
}
