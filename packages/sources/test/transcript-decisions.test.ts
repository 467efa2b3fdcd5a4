import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createRandom } from "../../../bench/fixtures/random.mjs";
import { createFolder } from "../../../test-support/repo.js";
import { claudeTranscript, codex, jsonl, zstdFrame } from "../../../test-support/transcripts.js";
import { readTranscript } from "../src/transcripts/read.js";
import { conversations } from "../src/transcripts/store.js";

const CWD = "/home/me/app";
const REJECTED = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
const because = (reason) => ({
  is_error: true,
  content: `${REJECTED} To tell you how to proceed, the user said:\n${reason}`,
});
const QUESTION = {
  id: "store",
  question: "Which store?",
  options: [{ label: "Redis", description: "fast" }, { label: "Postgres" }],
};
const ASKED = "Question from the agent\nWhich store?\n- Redis: fast\n- Postgres";
const ANSWERED = "Answer from the user\nQuestion: Which store?\nAnswer: Postgres\nNote: For the auditors.";

const save = (records) => createFolder({ "a.jsonl": jsonl(records) }).path("a.jsonl");
const read = (path, more = {}) =>
  conversations.read(path, { from: 0, maxBytes: 1e7, belongs: () => true, ...more });
const sectionsOf = (text) =>
  text
    .split(/^## /m)
    .slice(1)
    .map((section) => section.trim());
const told = async (records) => sectionsOf((await read(save(records))).text);
const words = async (records) => (await told(records)).map((section) => section.split("\n")[1]).join(" ");

describe("Claude Code", () => {
  const start = () => claudeTranscript("s1", CWD);

  test("keeps questions with their answers, notes and free text", async () => {
    const talk = start();
    talk.call("a", "AskUserQuestion", { questions: [QUESTION] });
    const annotations = { "Which store?": { notes: "For the auditors." } };
    talk.result("a", {}, { toolUseResult: { answers: { "Which store?": "Postgres" }, annotations } });
    talk.call("b", "AskUserQuestion");
    talk.result("b", {}, { toolUseResult: { answers: {}, response: "Neither." } });
    talk.call("c", "AskUserQuestion");
    talk.result(
      "c",
      because('The user wants to clarify these questions.\nWORDING\nQuestions asked:\n- "Why?"'),
    );
    talk.call("d", "mcp__survey__results");
    talk.result("d", {}, { toolUseResult: { answers: { "Not asked": "OUTPUT" } } });
    expect(await told(talk.records)).toEqual([
      ASKED,
      ANSWERED,
      "Answer from the user\nAnswer: Neither.",
      'Answer from the user\nNote: Not settled yet.\n- "Why?"',
    ]);
  });

  test("keeps plans, and what became of them", async () => {
    const talk = start();
    talk.call("a", "ExitPlanMode", { plan: "One" });
    talk.result("a", because("Keep the old table."));
    talk.call("b", "ExitPlanMode", { plan: "Two" });
    talk.result("b", {}, { toolUseResult: { plan: "Two" } });
    talk.call("c", "ExitPlanMode", { plan: "Three" });
    talk.result("c", {}, { toolUseResult: { plan: "Three, mended", planWasEdited: true } });
    talk.call("d", "ExitPlanMode");
    talk.result("d", { content: "User has approved your plan.\n\n## Approved Plan:\nFour" });
    talk.user("Implement the following plan: Five", { planContent: "Five", planFeedback: "Slowly." });
    expect(await told(talk.records)).toEqual([
      "Proposed plan\nOne",
      "Rejected\nThe plan was not approved in this conversation.",
      "User\nKeep the old table.",
      "Proposed plan\nTwo",
      "Plan approved by the user\nThe plan was approved as proposed.",
      "Proposed plan\nThree",
      "Plan edited and approved by the user\nThree, mended",
      "Plan approved by the user\nFour",
      "Plan approved by the user\nFive",
      "User\nSlowly.",
    ]);
  });

  test("keeps what the user typed at a tool call, and counts no rejected edit", async () => {
    const talk = start();
    talk.call("a", "Edit", { file_path: `${CWD}/a.ts` });
    talk.result("a", because("That file is generated."));
    talk.call("b", "Bash", { command: "make clean" });
    talk.result("b", { is_error: true, content: REJECTED.replace("'", "’") });
    talk.call("c", "Bash", { command: "cat log" });
    talk.result("c", { ...because("OUTPUT"), is_error: false });
    talk.result("c", { is_error: true, content: "A hook blocked it." });
    const beside = (text, source) =>
      talk.user([{ type: "tool_result" }, { type: "text", text }], { permissionDecision: { source } });
    beside("Keep it small.", "user_temporary");
    beside("INJECTED", "config");
    talk.queued("And hurry.");
    const part = await read(save(talk.records));
    expect(sectionsOf(part.text)).toEqual([
      "Rejected\nAn edit of these files was not made:\na.ts",
      "User\nThat file is generated.",
      "Rejected\nThis command was not run:\nmake clean",
      "User\nKeep it small.",
      "User\nAnd hurry.",
    ]);
    expect(part.edits).toBe(0);
  });

  test("gives no other sender's message as the user's", async () => {
    const talk = start();
    for (const text of [
      '<teammate-message teammate_id="a">No</teammate-message>',
      'Another Claude session sent a message:\n<cross-session-message from="a">No',
      '<channel source="chat">No</channel>',
      "<task-notification>No</task-notification>",
      "Stop hook feedback:\nNo",
    ]) {
      talk.user(text);
      talk.queued(text);
    }
    talk.user("No", { origin: { kind: "peer" } });
    talk.queued("No", { origin: { kind: "coordinator" } });
    talk.queued("No", { commandMode: "task-notification" });
    talk.user("<channel>Mine</channel>", { origin: { kind: "human" } });
    expect(await told(talk.records)).toEqual(["User\n<channel>Mine</channel>"]);
  });

  test("leaves out rewound turns, back to the first", async () => {
    const talk = start();
    talk.user("a");
    const kept = talk.agent("b");
    talk.user("dropped");
    talk.queued("dropped");
    talk.agent("dropped");
    talk.add({ type: "attachment", parentUuid: kept });
    talk.user("c");
    expect(await words(talk.records)).toBe("a b c");
    talk.user("d", { parentUuid: null });
    expect(await words(talk.records)).toBe("d");
  });

  test("follows a rewind to a tool's result, thousands of lines back", async () => {
    const talk = start();
    talk.user("a");
    const interrupted = talk.result("1", {});
    talk.user("dropped");
    for (let count = 0; count < 3000; count++) talk.result("2", {});
    talk.user("b", { parentUuid: interrupted });
    expect(await words(talk.records)).toBe("a b");
  });

  test("takes no other branch for a rewind", async () => {
    const talk = start();
    const first = talk.user("a");
    const calls = [talk.call("1", "Read"), talk.call("2", "Read")];
    const tail = talk.agent("b");
    talk.result("2", {}, { parentUuid: calls[1] });
    talk.queued("c");
    const late = talk.result("1", {}, { parentUuid: calls[0] });
    talk.user("side", { isSidechain: true, parentUuid: first });
    talk.user("d", { parentUuid: late });
    const compactMetadata = { preservedSegment: { tailUuid: tail } };
    talk.add({
      type: "system",
      subtype: "compact_boundary",
      parentUuid: null,
      logicalParentUuid: tail,
      compactMetadata,
    });
    talk.user("summary", { isCompactSummary: true });
    talk.user("e", { parentUuid: tail });
    talk.records.push(talk.records[0]);
    talk.user("f", { parentUuid: "lost" });
    expect(await words(talk.records)).toBe("a b c d e f");
  });

  test("keeps the turns of two terminals on one conversation", async () => {
    const talk = start();
    const root = talk.user("a");
    const [left, right] = [talk.user("b"), talk.user("c", { parentUuid: root })];
    talk.user("d", { parentUuid: left });
    talk.user("e", { parentUuid: right });
    expect(await words(talk.records)).toBe("a b c d e");
  });

  test("quotes as taken back only what was given, and may be told", async () => {
    const talk = start();
    const root = talk.user("kept");
    talk.user("sent");
    talk.agent("private", { cwd: "/elsewhere" });
    talk.agent(`long\n${"secret".repeat(200)}`);
    const belongs = (cwd) => cwd === CWD;
    const first = await read(save(talk.records), { belongs });
    talk.agent("unsent");
    talk.user("instead", { parentUuid: root });
    for (const given of [new Set(first.marks), undefined]) {
      const { text } = await read(save(talk.records), { belongs, given, from: first.end });
      expect(text).toMatch(
        /^## Taken back\n.+\n\n### User, taken back\nsent\n\n### Agent, taken back\nlong \[…]\n\n## User\ninstead\n\n$/,
      );
    }
  });

  test.each(Array.from({ length: 25 }, (_, seed) => seed))(
    "parts read between rewinds leave just the live turns believed (seed %i)",
    async (seed) => {
      const random = createRandom(seed);
      const talk = start();
      const live = [{ word: "w0", uuid: talk.user("w0") }];
      const [believed, given] = [new Set(), new Set()];
      let from = 0;
      for (let at = 1; at < 30; at++) {
        if (random(4) === 0) live.length = 1 + random(live.length);
        live.push({ word: `w${at}`, uuid: talk.user(`w${at}`, { parentUuid: live.at(-1).uuid }) });
        for (let more = at === 29 || random(3) === 0; more; ) {
          const part = await read(save(talk.records), { from, given, maxBytes: 64 });
          for (const [, word] of part.text.matchAll(/, taken back\n(w\d+)/g))
            expect(believed.delete(word)).toBe(true);
          for (const [, word] of part.text.matchAll(/^## User\n(w\d+)/gm)) believed.add(word);
          for (const mark of part.marks) given.add(mark);
          [from, more] = [part.end, part.more];
        }
      }
      expect([...believed]).toEqual(live.map(({ word }) => word));
    },
  );
});

describe("Codex", () => {
  const { meta, user, agent, item, userItem, response } = codex;
  const paginated = (id = "s1", more = {}) => meta(id, CWD, { history_mode: "paginated", ...more });
  const call = (call_id, name, input) =>
    response({ type: "function_call", call_id, name, arguments: JSON.stringify(input) });
  const output = (call_id, output) => response({ type: "function_call_output", call_id, output });
  const verified = (call_id) => ({
    type: "retained_context",
    payload: { type: "verified_answer", call_id, questions: [{ question: "Why?", answer: "Cost." }] },
  });
  const answers = {
    store: { answers: ["Postgres", "user_note: For the auditors."] },
    key: { answers: ["hunter2"] },
  };

  test.each(["legacy", "paginated"])(
    "keeps questions, answers, plans and rejections (%s)",
    async (history_mode) => {
      const say = history_mode === "legacy" ? user : userItem;
      const records = [
        meta("s1", CWD, { history_mode }),
        call("a", "request_user_input", {
          questions: [QUESTION, { id: "key", question: "Key?", isSecret: true }],
        }),
        verified("a"),
        output("a", JSON.stringify({ answers })),
        verified("from a script"),
        say(
          '<send_user_message_question_reply>\n[{"question":"When?","answer":"May."}]\n</send_user_message_question_reply>',
        ),
        item({ type: "Plan", text: "Use SKIP LOCKED." }),
        response({
          type: "custom_tool_call",
          call_id: "b",
          name: "apply_patch",
          input: "*** Add File: a.ts\n+x",
        }),
        item({ type: "FileChange", status: "declined", changes: { [`${CWD}/a.ts`]: {} } }),
        output("b", "patch rejected by user"),
        call("c", "exec_command", { cmd: "make clean" }),
        item({ type: "CommandExecution", status: "declined", command: ["/bin/bash", "-lc", "make clean"] }),
        output("c", 'exec_command failed: CreateProcess { message: "Rejected(\\"rejected by user\\")" }'),
        say("<subagent_notification>No</subagent_notification>"),
        say('<hook_prompt hook_run_id="1">No</hook_prompt>'),
      ];
      expect(await told(records)).toEqual([
        `${ASKED}\n\nKey?`,
        ANSWERED,
        "Answer from the user\nQuestion: Why?\nAnswer: Cost.",
        "Answer from the user\nQuestion: When?\nAnswer: May.",
        "Proposed plan\nUse SKIP LOCKED.",
        "Rejected\nAn edit of these files was not made:\na.ts",
        "Rejected\nThis command was not run:\nmake clean",
      ]);
    },
  );

  test("leaves out turns that were rolled back", async () => {
    const records = [meta("s1", CWD), user("a"), agent("b"), user("x"), user("x"), codex.rollback(1)];
    records.push(user("x"), agent("x"), codex.rollback(2), user("c"), codex.rollback(0));
    expect(await words(records)).toBe("a b c");
    expect(await words([...records, codex.rollback(9), user("d")])).toBe("d");
  });

  test("reads a reverted thread from all its files, whichever is named", async () => {
    const id = codex.threadId(1);
    const files = {
      [`sessions/2026/01/01/rollout-1-${id}.jsonl`]: jsonl(
        codex.numbered([paginated(id), userItem("a"), userItem("x")]),
      ),
      [`sessions/2026/01/02/rollout-2-${id}_${codex.threadId(2)}.jsonl`]: jsonl(
        codex.numbered([paginated(id, { history_base: {} }), userItem("b")], 2),
      ),
    };
    const cwd = createFolder(files).dir;
    for (const name of Object.keys(files)) {
      const sources = await readTranscript(`transcript:${name}`, { cwd, maxBytes: 999 });
      expect(sources.map(({ text, origin }) => [text, origin.part])).toEqual([
        ["## User\na\n\n", undefined],
        ["## User\nb\n\n", codex.threadId(2)],
      ]);
    }
  });

  test("reads a compressed thread, and refuses a damaged one", async () => {
    const path = createFolder().path("a.jsonl.zst");
    const frame = zstdFrame(jsonl([meta("s1", CWD), user("a")]));
    writeFileSync(path, frame);
    expect((await read(path)).text).toBe("## User\na\n\n");
    writeFileSync(path, frame.subarray(0, -9));
    await expect(read(path)).rejects.toThrow("a.jsonl.zst: it cannot be decompressed");
  });

  test("passes over Codex's own threads", async () => {
    expect(
      await conversations.describe(save([meta("s1", CWD, { source: { internal: "memory" } })])),
    ).toBeUndefined();
  });
});
