import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scriptedHarness } from "../../../test-support/wiki.js";
import { createClaudeProject } from "../support/claude.js";
import { addFile, createCodexProject } from "../support/codex.js";

const CLIENT = fileURLToPath(new URL("../support/codex-client.mjs", import.meta.url));
const word = (name) =>
  `WORD${name}${" Webhooks are retried five times, because receivers restart slowly.".repeat(2)}`;
const wordsIn = (text) =>
  [...text.matchAll(/(taken back\n)?WORD(\w+)/g)]
    .map(([, back, name]) => (back ? `-${name}` : name))
    .join(" ");

/** Gives a function that syncs, and returns the text that the agent was sent. */
function syncer({ sandbox, cli }) {
  const harness = scriptedHarness(`for (const { path } of request.sources)
    fs.appendFileSync(${JSON.stringify(sandbox.home.path("heard"))}, fs.readFileSync(request.cwd + "/" + path));`);
  return async (...args) => {
    sandbox.home.write({ heard: "" });
    const run = await cli("sync", "--yes", "--quiet-for", "0", "--harness", harness, ...args);
    expect(run.json, run.stderr).toMatchObject({ pending: [], warnings: [] });
    return sandbox.home.read("heard");
  };
}

test("sync follows the real claude through a rewind, a compaction and forks", async () => {
  const project = await createClaudeProject([{ text: "Noted.", repeat: true }]);
  const { sandbox, repo } = project;
  const sync = syncer(project);
  async function say(input, ...args) {
    const run = await sandbox.start("claude", ["-p", "--output-format", "json", ...args], {
      cwd: repo.dir,
      input,
    }).done;
    expect(run.code, run.stdout + run.stderr).toBe(0);
    return JSON.parse(run.stdout).session_id;
  }
  const id = await say(word("a"));
  await say(word("b"), "--resume", id);
  expect(wordsIn(await sync())).toBe("a b");

  const folder = sandbox.home.path(".claude/projects");
  const lines = readFileSync(`${folder}/${readdirSync(folder)[0]}/${id}.jsonl`, "utf8")
    .trim()
    .split("\n");
  const firstAnswer = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "assistant");
  await say(word("c"), "--resume", id, "--resume-session-at", firstAnswer.uuid);
  expect(wordsIn(await sync())).toBe("-b c");

  await say("/compact", "--resume", id);
  await say(word("d"), "--resume", id);
  await say(word("e"), "--resume", id, "--fork-session");
  expect(wordsIn(await sync())).toBe("d e");

  await say(word("f"), "--resume", id, "--fork-session");
  expect(await sync("--exclude", id)).toBe("");
});

test.each(["paginated", "legacy"])(
  "sync follows the real codex through decisions and a changing history (%s)",
  async (historyMode) => {
    const options = [
      { label: "Redis", description: "fast" },
      { label: "Postgres", description: "durable" },
    ];
    const project = await createCodexProject([
      {
        call: "request_user_input",
        args: { questions: [{ id: "store", header: "Store", question: "Which store?", options }] },
      },
      { text: "<proposed_plan>\nUse SKIP LOCKED.\n</proposed_plan>" },
      addFile("refused.ts", "x"),
      { text: "Noted." },
    ]);
    const { sandbox, repo, standInFlags } = project;
    const sync = syncer(project);
    async function run(command, ...args) {
      const { code, stdout, stderr } = await sandbox.start(command, args, { cwd: repo.dir }).done;
      expect(code, stderr).toBe(0);
      return stdout.trim();
    }
    const play = (...steps) => run("node", CLIENT, JSON.stringify(steps), ...standInFlags);
    const turn = (name, mode = "default") => [
      "turn/start",
      {
        input: [{ type: "text", text: word(name) }],
        collaborationMode: { mode, settings: { model: "gpt-5.5" } },
      },
    ];
    const start = [
      "thread/start",
      { cwd: repo.dir, historyMode, approvalPolicy: "on-request", sandbox: "read-only" },
    ];
    const threadId = await play(start, turn("a", "plan"), turn("b"));
    const first = await sync();
    expect(wordsIn(first)).toBe("a b");
    expect(first).toContain("Question: Which store?\nAnswer: Postgres\nNote: For the auditors.");
    expect(first).toContain("## Proposed plan\nUse SKIP LOCKED.");
    expect(first).toContain("## Rejected\nAn edit of these files was not made:\nrefused.ts");
    expect(first).not.toContain("## Edited");

    await play(["thread/fork", { threadId }], turn("c"), ["thread/archive"]);
    expect(await sync()).toBe(`## User\n${word("c")}\n\n## Agent\nNoted.\n\n`);

    if (historyMode === "legacy") {
      expect(await run("codex", "migrate-rollouts", "--apply")).toContain("2 migrated");
      expect(await sync()).toBe("");
    }
    await play(["thread/resume", { threadId }], ["thread/revert"], turn("d"));
    expect(wordsIn(await sync())).toBe("-b d");
  },
);
