import { chmodSync, readFileSync } from "node:fs";
import { createFolder } from "../../../test-support/repo.js";
import createHarness from "../src/index.js";

/** What Codex 0.177.3 printed before a scripted API. */
export const recorded = (name, exitCode = 0) => ({
  stdout: readFileSync(new URL(`recorded/${name}.jsonl`, import.meta.url), "utf8"),
  exitCode,
});

const REPLAY = `#!/usr/bin/env node
const fs = require("node:fs");
const args = process.argv.slice(2);
const reply = require("./replies.json")[args[0].replace("--", "")];
if (args[0] === "exec") {
  const call = { args, mark: process.env.MARK, prompt: fs.readFileSync(0, "utf8") };
  fs.writeFileSync(__dirname + "/exec.json", JSON.stringify(call));
}
for (const folder of reply.folders ?? []) fs.mkdirSync(folder, { recursive: true });
console.log((reply.stdout ?? "").replaceAll("/repo", process.cwd()));
console.error(reply.stderr ?? "");
process.exitCode = reply.exitCode ?? 0;
if (reply.stay) setInterval(() => {}, 1000);
`;

/** A harness whose `codex` replays `replies` (`version`, `login`, `sandbox`, `exec`). */
export function fakeCodex(replies = {}, options = {}) {
  const usual = {
    version: { stdout: "codex-cli 0.177.3" },
    login: { stderr: "API key configured - sk-dummy***00000" },
    sandbox: {},
    exec: recorded("success"),
  };
  const bin = createFolder({ "codex.cjs": REPLAY, "replies.json": JSON.stringify({ ...usual, ...replies }) });
  chmodSync(bin.path("codex.cjs"), 0o755);
  const harness = createHarness({ command: bin.path("codex.cjs"), ...options });
  const project = createFolder();
  const request = {
    cwd: project.dir,
    wikiDir: ".almanac",
    prompt: "Write.",
    signal: new AbortController().signal,
  };
  return {
    project,
    check: () => harness.check(),
    run: (more = {}) => harness.run({ ...request, ...more }),
    exec: () => (bin.has("exec.json") ? JSON.parse(bin.read("exec.json")) : undefined),
  };
}
