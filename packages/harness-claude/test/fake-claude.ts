import { chmodSync, readFileSync } from "node:fs";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { ClaudeCliHarnessAdapter } from "../src/index.js";

/** What Claude Code 2.1.358 printed before a scripted API: `{ argv, exitCode, stdout, stderr }`. */
export const recorded = (name) =>
  JSON.parse(readFileSync(new URL(`recorded/${name}.json`, import.meta.url), "utf8"));

const PROGRAM = `#!/usr/bin/env node
const fs = require("node:fs");
const args = process.argv.slice(2);
const replies = require("./replies.json");
const reply = replies[args.includes("--version") ? "version" : args.includes("auth") ? "auth" : "run"];
const path = args.includes("--settings") && args[args.indexOf("--settings") + 1];
const settings = path ? { path, mode: fs.statSync(path).mode & 0o777, content: require(path) } : undefined;
const call = { args, settings, env: process.env, cwd: process.cwd(), stdin: fs.readFileSync(0, "utf8") };
fs.appendFileSync(__dirname + "/calls", JSON.stringify(call) + "\\n");
for (const [file, content] of Object.entries(reply.files ?? {})) fs.writeFileSync(file, content);
process.stdout.write((reply.stdout ?? "").replaceAll("/repo", process.cwd()));
process.stderr.write(reply.stderr ?? "");
process.exitCode = reply.exitCode;
if (reply.stay) setInterval(() => {}, 1000);
`;

/** An adapter whose `claude` replays `replies` (`version`, `auth`, `run`) and notes how it was called. */
export function fakeClaude(replies = {}) {
  const usual = {
    version: recorded("version"),
    auth: recorded("auth-status-api-key"),
    run: recorded("json-success"),
  };
  const folder = createFolder({
    "claude.cjs": PROGRAM,
    "replies.json": JSON.stringify({ ...usual, ...replies }),
  });
  chmodSync(folder.path("claude.cjs"), 0o755);
  const adapter = new ClaudeCliHarnessAdapter({ command: folder.path("claude.cjs") });
  return {
    check: () => adapter.check(),
    run: (more = {}) => adapter.run(request(more)),
    calls: () =>
      (folder.has("calls") ? folder.read("calls").trim().split("\n") : []).map((line) => JSON.parse(line)),
  };
}

export const request = (more = {}) => ({
  cwd: more.cwd ?? createRepo().dir,
  wikiDir: ".almanac",
  pagesDir: ".almanac/pages",
  workflow: "ingest",
  prompt: "Write the wiki.",
  sources: [],
  signal: new AbortController().signal,
  ...more,
});
