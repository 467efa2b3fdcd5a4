import { existsSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import createHarness from "../src/index.js";
import { agentSource } from "./agent.js";

function setUp(turn, { session = "", ...options } = {}) {
  const folder = createFolder();
  folder.write({ "agent.cjs": agentSource(turn, session), ".almanac/pages/a.md": "", "src/a.ts": "" });
  const harness = createHarness({ command: process.execPath, args: [folder.path("agent.cjs")], ...options });
  const { signal } = new AbortController();
  const request = { cwd: folder.dir, wikiDir: ".almanac", prompt: "Write.", signal };
  return { folder, harness, run: (more) => harness.run({ ...request, ...more }) };
}

test("approves only edits that land inside the wiki", async () => {
  const edit = (...paths) => ({ kind: "edit", locations: paths.map((path) => ({ path })) });
  const allowed = [edit(".almanac/pages/a.md"), edit(".almanac/pages/new/deep/b.md")];
  const refused = [
    edit("src/a.ts"),
    edit(".almanac-other/a.md"),
    edit(".almanac/link/new/b.ts"),
    edit(".almanac/link/../b.ts"),
    edit(".almanac/dangling"),
    edit(".almanac/pages/a.md", "src/b.ts"),
    { ...edit(".almanac/pages/a.md"), content: [{ type: "diff", path: "src/c.ts", newText: "" }] },
    edit(),
    { ...edit(".almanac/pages/a.md"), kind: "execute", title: "git log" },
  ];
  const calls = [...allowed, ...refused].map((call, index) => ({ ...call, toolCallId: `t${index}` }));
  const { folder, run } = setUp(
    `const got = []; for (const call of ${JSON.stringify(calls)}) got.push(await ask(call)); say(got.join())`,
  );
  symlinkSync(folder.path("src"), folder.path(".almanac/link"));
  symlinkSync(folder.path("src/none.ts"), folder.path(".almanac/dangling"));

  const { output, warnings } = await run();

  expect(output.split(",")).toEqual([
    ...allowed.map(() => "allow_once"),
    ...refused.map(() => "reject_once"),
  ]);
  expect(warnings).toHaveLength(refused.length);
  expect(warnings.at(-1)).toEqual({ code: "tool-denied", message: "refused the agent's request: git log" });
});

test("gives the words after the last call, and a cost only if one is reported", async () => {
  const turn = `say("First."); update({ sessionUpdate: "tool_call", toolCallId: "t", title: "x" }); say("Do"); say("ne.")`;
  expect(await setUp(turn).run()).toEqual({ status: "succeeded", output: "Done.", warnings: [] });
  const cost = `update({ sessionUpdate: "usage_update", used: 1, size: 2, cost: { amount: 0.5, currency: "USD" } })`;
  expect((await setUp(cost).run()).costUsd).toBe(0.5);
});

test.each([
  ['return { stopReason: "max_tokens" }', "max_tokens", undefined],
  ['return { stopReason: "cancelled" }', "cancelled", undefined],
  ['console.error("out of memory"); process.exit(0)', "out of memory", undefined],
  ['throw { code: 401, message: "No." }', "No.", "auth"],
  ['throw { code: -32603, message: "Rate limit reached for this API key" }', "Rate limit", "rate-limit"],
])("%s is a failure", async (turn, words, reason) => {
  const result = await setUp(turn).run();
  expect([result.status, result.reason]).toEqual(["failed", reason]);
  expect(result.output).toContain(words);
});

test("cancels the turn once Gemini's rate limit persists", async () => {
  const { run, folder } = setUp(
    `say("[Retry 2/10] QUOTA_EXCEEDED. Retrying in 9s...", "agent_thought_chunk");
     await next("session/cancel"); fs.writeFileSync("heard", "")`,
    { preset: "gemini" },
  );
  expect(await run()).toMatchObject({ status: "failed", reason: "rate-limit" });
  expect(existsSync(folder.path("heard"))).toBe(true);
});

test("passes on the model and the environment, and offers no capability", async () => {
  const turn = `say(JSON.stringify([seen["session/set_config_option"].value, process.env.A, process.env.B, seen.initialize.clientCapabilities]))`;
  const session = `return { sessionId: "s", configOptions: [{ id: "m", name: "M", category: "model", type: "select", currentValue: "a", options: [] }] }`;
  const { output } = await setUp(turn, { session, env: { A: "1" } }).run({ model: "big", env: { B: "2" } });
  expect(JSON.parse(output)).toEqual(["big", "1", "2", {}]);
  expect((await setUp("").run({ model: "big" })).output).toContain("cannot use big");
});

test("readiness sends no prompt, and names a missing login", async () => {
  expect(await setUp("process.exit(1)").harness.check()).toMatchObject({ ready: true });
  const { harness } = setUp("", { preset: "gemini", session: `throw { code: -32000, message: "No login" }` });
  expect(await harness.check()).toEqual({
    ready: false,
    message: "gemini: No login",
    hint: expect.stringContaining("GEMINI_API_KEY"),
  });
});

test("keeps the user's OpenCode config, with our permissions last", async () => {
  const { run } = setUp("say(process.env.OPENCODE_CONFIG_CONTENT)", { preset: "opencode" });
  const given = (config) => run({ env: { OPENCODE_CONFIG_CONTENT: config } });
  const config = JSON.parse(
    (await given('{"model":"a/b","permission":{"edit":"allow","*":"allow"}}')).output,
  );
  expect(config).toMatchObject({ model: "a/b", permission: { edit: "ask" } });
  expect(Object.keys(config.permission).slice(0, 2)).toEqual(["*", "edit"]);
  expect(await given("{")).toMatchObject({ status: "failed", output: expect.stringContaining("JSON") });
});

test("names a bad option, and ignores an unknown one", () => {
  expect(() => createHarness({})).toThrow("`command`");
  expect(() => createHarness({ command: "a", args: "--acp" })).toThrow("args");
  expect(createHarness({ command: "/bin/mine", protocol: "acp" }).name).toBe("mine");
});

test("an agent that reports its cost is stopped at the limit", async () => {
  const turn = `update({ sessionUpdate: "usage_update", used: 1, size: 2, cost: { amount: 9, currency: "USD" } })`;
  expect(await setUp(turn).run({ maxCostUsd: 1 })).toMatchObject({
    status: "failed",
    reason: "budget",
    costUsd: 9,
  });
});

test.each([
  ["execute", false],
  ["edit", undefined],
])("with a call of the kind %s refused, editsDenied is %s", async (kind, expected) => {
  const { run } = setUp(`say(await ask(${JSON.stringify({ toolCallId: "t", kind, title: "A call" })}))`);
  expect((await run()).editsDenied).toBe(expected);
});
