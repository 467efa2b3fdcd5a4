import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { run } from "./run.mjs";
import { buildCli, install, root } from "./workspace.mjs";

function chosenHarness() {
  try {
    const { harness = "verbatim" } = parseArgs({ options: { harness: { type: "string" } } }).values;
    // The commands run in the scratch repository, but a path is meant from where the user stands.
    return harness.startsWith(".") ? resolve(process.env.INIT_CWD ?? ".", harness) : harness;
  } catch (error) {
    console.error(`error: ${error.message}\nUsage: npm run demo [-- --harness claude]`);
    process.exit(2);
  }
}

function createScratchRepository() {
  const cwd = mkdtempSync(join(tmpdir(), "codealmanac-demo-"));
  cpSync(join(root, "examples/demo"), cwd, { recursive: true });
  // The user may have no Git identity, or hooks and signing that a scratch commit should not meet.
  const settings = [
    "user.name=Demo",
    "user.email=demo@example.com",
    "commit.gpgSign=false",
    "core.hooksPath=none",
  ];
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-q", "-m", "Start"],
  ]) {
    run("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd });
  }
  return cwd;
}

const harness = chosenHarness();
install();
buildCli();

const cwd = createScratchRepository();
const bin = join(root, "packages/codealmanac/bin/codealmanac.js");

function codealmanac(...args) {
  console.log(`\n$ codealmanac ${args.join(" ")}`);
  run(process.execPath, [bin, ...args], { cwd });
}

console.log(`\nScratch repository: ${cwd}`);
console.log(
  harness === "verbatim"
    ? "This demo uses the verbatim harness: no model runs, and the note is filed as it is.\n" +
        "To have Claude Code write the page, on your account: npm run demo -- --harness claude"
    : `This demo uses the ${harness} harness.`,
);
codealmanac("ingest", "notes/retry-policy.md", "--harness", harness);
codealmanac("search", "retry");
console.log(`\nThe wiki is in ${join(cwd, ".almanac")}. Delete the scratch repository when you are done.`);
