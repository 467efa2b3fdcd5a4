// Uses a released CLI as a user would, and freezes all that it stored.
//   node freeze.mjs PATH/TO/RELEASE/packages/codealmanac/bin/codealmanac.js NEW_FOLDER
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { hostname, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { filesBelow, frozenName, isBinary, padLines, ROOT } from "./layout.mjs";

const [bin, output] = process.argv.slice(2).map((path) => resolve(path));
assert(output && !fs.existsSync(output), "Name a released CLI and a new folder: a fixture is never remade.");

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "freeze-")));
const [shop, home] = [join(root, "shop"), join(root, "home")];
const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", TZ: "UTC" };
const STATE = join(shop, ".git/codealmanac");
const PAGES = ".almanac/pages";
/** The id of each run, by the name that the tests know it by. */
const runs = {};

function write(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, path)), { recursive: true });
    fs.writeFileSync(join(dir, path), content);
  }
}

const git = (...args) => execFileSync("git", args, { cwd: shop, env, encoding: "utf8" });

function commit(message, files = {}) {
  write(shop, files);
  git("add", "-A");
  git("commit", "-qm", message);
}

/** Runs the CLI, whose agent follows `script`. `ends` is the exit status or signal that it must end with. */
function cli(args, { script = {}, ends = 0, killAt } = {}) {
  const preload = killAt ? ["--import", new URL("../crash/fault.mjs", import.meta.url).href] : [];
  const result = spawnSync(process.execPath, [...preload, bin, ...args, "--json"], {
    cwd: shop,
    env: { ...env, SCRIPT: JSON.stringify(script), FAULT: JSON.stringify({ kill: killAt }) },
    encoding: "utf8",
  });
  assert.equal(result.signal ?? result.status, ends, `${args.join(" ")}\n${result.stdout}${result.stderr}`);
}

function run(name, args, options) {
  cli(args, options);
  const added = fs.readdirSync(join(STATE, "runs")).filter((id) => !Object.values(runs).includes(id));
  assert.equal(added.length, 1, `${name} must make one run`);
  runs[name] = added[0];
}

const page = (title, body, keys = "") => `---\ntitle: ${title}\n${keys}---\n\n# ${title}\n\n${body}\n`;
const pages = (texts) => ({
  write: Object.fromEntries(Object.entries(texts).map(([id, text]) => [`${PAGES}/${id}.md`, text])),
});
const readPage = (id) => fs.readFileSync(join(shop, PAGES, `${id}.md`), "utf8");
const reworded = (id, from, to) => pages({ [id]: readPage(id).replace(from, to) });
const ingest = (name, flags, script, options) =>
  run(name, ["ingest", `notes/${name}.md`, ...flags], { script, ...options });

function startProject() {
  write(home, {
    ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n",
    ".config/codealmanac/agent.mjs": fs.readFileSync(new URL("agent.mjs", import.meta.url)),
  });
  const notes = "pruned committed undone discarded failed cancelled proposed held uncommitted interrupted";
  write(
    shop,
    Object.fromEntries(notes.split(" ").map((name) => [`notes/${name}.md`, `The ${name} note.\n`])),
  );
  git("init", "-q", "-b", "main");
  commit("Start the shop", {
    "src/retry.js": "export const MAX_ATTEMPTS = 5;\n",
    "src/billing.js": "export const INVOICE_DAY = 1;\n",
    "notes/shipping.md": "# Shipping\n\nParcels leave at noon, because the courier comes once a day.\n",
    "AGENTS.md": "# Shop\n\nUse tabs.\n",
    "CLAUDE.md": "Be brief.\n",
    "GEMINI.md": "Be exact.\n",
    ".mcp.json": '{\n  "mcpServers": {\n    "other": { "command": "other" }\n  }\n}\n',
    ".codex/config.toml": 'model = "small"\n',
    "opencode.jsonc": '{\n  // Chosen by the team.\n  "theme": "plain"\n}\n',
  });
  cli(["init"]);
  const own = { harness: "./agent.mjs", model: "small", maxCost: "2", dailyBudget: "20", timeout: "300" };
  for (const [key, value] of Object.entries(own)) cli(["config", "set", "--global", key, value]);
  cli(["config", "set", "--global", "harnesses.claude.command", "/opt/claude"]);
  const shared = { timeout: "600", dailyBudget: "10", strict: "false", allowSecrets: '["0123456789ab"]' };
  for (const [key, value] of Object.entries(shared)) cli(["config", "set", key, value]);
  commit("Start the wiki");
  cli(["setup", "--yes", "--context-hook", "--sync-hook"]);
  commit("Tell the agents about the wiki");
}

function writeWiki() {
  ingest("pruned", ["--commit"], pages({ fax: page("Fax", "Orders once came by fax.") }));
  const longAgo = new Date(Date.now() - 40 * 24 * 3600_000);
  for (const name of ["run.json", "log.txt"])
    fs.utimesSync(join(STATE, "runs", runs.pruned, name), longAgo, longAgo);
  const cites = (path) => `sources:\n  - id: code\n    type: file\n    path: ${path}\n`;
  const first = pages({
    retries: page(
      "Retries",
      "Webhooks are retried five times. See `MAX_ATTEMPTS`. [@code]",
      cites("src/retry.js"),
    ),
    billing: page(
      "Billing",
      "Invoices go out on `INVOICE_DAY`. [@code] See [[retries]].",
      cites("src/billing.js"),
    ),
    queues: page("Queues", "One worker drains the queue."),
  });
  ingest("committed", ["--commit"], first);
  run("verbatim", ["ingest", "notes/shipping.md", "--harness", "verbatim", "--commit"]);
  run("corrected", ["correct", "retries", "Webhooks are retried three times.", "--commit"], {
    script: { replace: [`${PAGES}/retries.md`, "five times", "three times"] },
  });
  cli(["tag", "billing", "money"]);
  commit("Retry less often", { "src/retry.js": "export const MAX_ATTEMPTS = 3;\n" });
}

function verifyPages() {
  const verified = `verified: ${new Date().toISOString().replace(/\.\d+/, "")}\n`;
  const stamped = (id) => readPage(id).replace("---\n", `---\n${verified}`);
  run("gardened", ["garden", "retries", "billing", "--commit"], {
    script: pages({ retries: stamped("retries"), billing: stamped("billing") }),
  });
}

function syncConversations() {
  const timestamp = "2026-03-02T10:00:00.000Z";
  const long = (word) => word + " Refunds take a week, because the bank settles on Fridays.".repeat(3);
  function append(path, ...entries) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true });
    fs.appendFileSync(
      join(home, path),
      padLines(entries.map((each) => `${JSON.stringify(each)}\n`).join("")),
    );
    fs.utimesSync(join(home, path), new Date(timestamp), new Date(timestamp));
  }
  function say(sessionId, word, at = timestamp) {
    const message = { role: "user", content: long(word) };
    const entry = { type: "user", sessionId, cwd: shop, timestamp: at, message };
    append(`.claude/projects/shop/${sessionId}.jsonl`, entry);
  }
  say("continued", "WORDsent");
  say("private", "WORDprivate");
  say("ancient", "WORDancient", "2026-01-01T10:00:00.000Z");
  const content = [{ type: "input_text", text: long("WORDcodex") }];
  append(
    ".codex/sessions/2026/03/02/rollout-finished.jsonl",
    { timestamp, type: "session_meta", payload: { id: "finished", cwd: shop } },
    { timestamp, type: "event_msg", payload: { type: "user_message", message: long("WORDcodex") } },
    { timestamp, type: "response_item", payload: { type: "message", role: "user", content } },
  );
  run("synced", ["sync", "--yes", "--since", "2026-03-01", "--exclude", "private", "--commit"], {
    script: pages({ refunds: page("Refunds", "Refunds take a week.") }),
  });
  say("troublesome", "WORDtroublesome");
  for (const count of [1, 2, 3]) run(`syncFailed${count}`, ["sync"], { script: { fail: true }, ends: 1 });
  say("continued", "WORDunsent");
  run("rateLimited", ["sync"], { script: { fail: true, reason: "rate-limit" }, ends: 1 });
}

function leaveRunsInEveryStatus() {
  const adding = (title) => pages({ [title.toLowerCase()]: page(title, `${title} are kept for a year.`) });
  ingest("undone", [], adding("Coupons"));
  cli(["runs", "undo"]);
  ingest("discarded", ["--dry-run"], adding("Drafts"));
  cli(["runs", "discard"]);
  ingest("failed", [], { ...adding("Receipts"), fail: true }, { ends: 1 });
  ingest("cancelled", [], { ...adding("Returns"), signal: "SIGINT" }, { ends: 130 });
  ingest("proposed", ["--dry-run"], adding("Vouchers"));
  ingest("held", [], pages({ fax: null }), { ends: 1 });
  ingest("uncommitted", [], reworded("refunds", "a week", "ten days"));
  write(shop, { "src/billing.js": "export const INVOICE_DAY = 15;\n" });
  git("commit", "-qm", "Send invoices mid-month", "src/billing.js");
  const plan = { pages: ["a", "b", "c", "d"].map((id) => ({ id, title: id, covers: id })) };
  run("build", ["build", "--guidance", "Keep it short.", "--max-pages", "4"], {
    script: { plan, dieAtPage: "d" },
    ends: "SIGKILL",
  });
}

/** The last step, since any later command would settle the journal and clear the lock. */
function dieWhileWriting() {
  cli(["search", "invoices"]);
  const script = pages({
    alerts: page("Alerts", "Alerts go to the chat."),
    queues: page("Queues", "Two workers drain the queue."),
  });
  ingest("interrupted", [], script, { killAt: "^rename .*applying-.*queues.md", ends: "SIGKILL" });
}

function withoutThisMachine(path, bytes) {
  if (isBinary(bytes) || path.includes("/blobs/")) {
    assert(!bytes.includes(root), `${path} names its folder, and cannot be rewritten`);
    return bytes;
  }
  let text = bytes.toString().replaceAll(root, ROOT);
  if (path.endsWith(".jsonl")) text = text.replace(/ +$/gm, "");
  if (path.includes("/lock/"))
    text = text.replace(hostname(), "another-machine").replace(/"started": "\S+/, '"started": "another-boot');
  return text;
}

function freeze() {
  const modified = {};
  const skipped = /^(home\/\.cache\/|home\/\.gitconfig$|shop\/\.git\/(?!codealmanac\/))/;
  for (const path of filesBelow(root).filter((each) => !skipped.test(each))) {
    const content = withoutThisMachine(path, fs.readFileSync(join(root, path)));
    write(join(output, "files"), { [frozenName(path)]: content });
    if (path.endsWith(".jsonl")) modified[path] = fs.statSync(join(root, path)).mtime;
  }
  const manifest = { head: git("rev-parse", "HEAD").trim(), runs, modified };
  write(output, {
    "history.fast-import": git("fast-export", "main"),
    "manifest.json": `${JSON.stringify(manifest, null, 2)}\n`,
  });
}

try {
  startProject();
  writeWiki();
  syncConversations();
  verifyPages();
  leaveRunsInEveryStatus();
  dieWhileWriting();
  freeze();
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
