import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { cli, startCli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, PAGES, page, scriptedHarness } from "../../../test-support/wiki.js";
import { createApp } from "../src/app.js";

const HOUR = 3600_000;
const FILLER = " Webhooks are retried five times, because receivers restart slowly.".repeat(4);
const WRITE = `write("${PAGES}/retries.md", ${JSON.stringify(page("Retries"))});`;

/** A project, a home with conversations, and an agent that notes each call and then does `act`. */
function scene(act = "", repo = createProject()) {
  const home = createFolder({ calls: "" });
  const env = {
    CLAUDE_CONFIG_DIR: home.path("claude"),
    CODEX_HOME: home.path("codex"),
    XDG_CONFIG_HOME: home.path("config"),
  };
  const harness = scriptedHarness(`
    const text = request.sources.map(({ path }) => fs.readFileSync(request.cwd + "/" + path, "utf8")).join("");
    const call = { text, limit: request.maxCostUsd, prompt: request.prompt };
    fs.appendFileSync(${JSON.stringify(home.path("calls"))}, JSON.stringify(call) + "\\n");
    ${act}`);
  function append(name, text, hours = 1) {
    const path = home.path(name);
    fs.mkdirSync(path.replace(/[^/]+$/, ""), { recursive: true });
    fs.appendFileSync(path, text);
    const time = new Date(Date.now() - hours * HOUR);
    fs.utimesSync(path, time, time);
    return path;
  }
  function say(id, words, { cwd = repo.dir, hours = 1, filler = FILLER } = {}) {
    const timestamp = new Date(Date.now() - hours * HOUR).toISOString();
    const message = { role: "user", content: words + filler };
    const line = JSON.stringify({ type: "user", sessionId: id, cwd, timestamp, message });
    return append(`claude/projects/p/${id}.jsonl`, `${line}\n`, hours);
  }
  const start = (args, cwd = repo.dir) =>
    startCli(cwd, ["sync", "--harness", harness, "--json", ...args], { env });
  const sync = (...args) => start(args).done;
  const calls = () => fs.readFileSync(home.path("calls"), "utf8").split("\n").filter(Boolean).map(JSON.parse);
  const heard = () => calls().map(({ text }) => (text.match(/WORD\w+/g) ?? []).join(" "));
  return { repo, home, env, harness, append, say, start, sync, calls, heard };
}
const ids = ({ json }) => json.pending.map(({ id }) => id).sort();
const LARGE = { filler: FILLER.repeat(450) };

test("nothing is sent without consent; then small ones share a run, and only what is new follows", async () => {
  const { repo, append, say, sync, calls, heard } = scene(WRITE);
  const path = say("one", "WORDa", { hours: 2 });
  const codex = [
    { type: "session_meta", payload: { id: "two", cwd: repo.dir } },
    { type: "event_msg", payload: { type: "user_message", message: `WORDb${FILLER}` } },
    {
      type: "response_item",
      payload: { type: "message", role: "user", content: [{ type: "input_text", text: `WORDb${FILLER}` }] },
    },
  ];
  append(
    "codex/sessions/2026/01/02/rollout-two.jsonl",
    codex.map((each) => `${JSON.stringify(each)}\n`).join(""),
  );
  say("trivial", "WORDhi", { filler: "" });
  expect(await sync()).toMatchObject({ code: 1, json: { error: { code: "confirmation-needed" } } });
  const listed = await sync("--dry-run", "--yes");
  expect(listed.json).toMatchObject({ runs: [], pending: [{ path, state: "ready" }, { agent: "codex" }] });
  expect(listed.json.pending[0].bytes).toBeGreaterThan(FILLER.length);
  expect((await sync()).code).toBe(1);
  expect(calls()).toEqual([]);

  repo.write({ [`${PAGES}/mine.md`]: page("Mine") });
  expect((await sync("--yes")).json).toMatchObject({ runs: [{ status: "done" }], pending: [] });
  expect(calls()[0].prompt).toContain("The end outranks the middle");
  expect(repo.git("status", "--porcelain")).toContain("retries.md");
  expect((await sync()).json.runs).toEqual([]);
  say("one", "WORDc");
  append("claude/projects/p/one.jsonl", '{"type":"user","mess');
  expect((await sync("--commit")).json.runs[0].commit).toBeDefined();
  expect((await sync()).json).toMatchObject({ runs: [], pending: [] });
  expect(heard()).toEqual(["WORDa WORDb", "WORDc"]);
});

test("only this project's folders count, in every work tree", async () => {
  const { repo, home, say, start } = scene();
  const linked = home.path("linked");
  repo.git("worktree", "add", "-q", linked);
  repo.write({ "package/.almanac/README.md": "# Another wiki\n" });
  createRepo({ "a.txt": "a" }, repo.path("vendor"));
  fs.symlinkSync(repo.dir, home.path("link"));
  const ours = { gone: repo.path("was/here"), link: home.path("link"), linked, sub: repo.path("src") };
  const theirs = {
    a: `${repo.dir}-old`,
    b: repo.path("vendor"),
    c: repo.path("package/x"),
    d: repo.path(".."),
  };
  for (const [id, cwd] of Object.entries({ ...ours, ...theirs })) say(id, "", { cwd });
  for (const cwd of [repo.dir, linked])
    expect(ids(await start(["--dry-run"], cwd).done)).toEqual(Object.keys(ours));
});

test("the horizon and exclusions are remembered, and a busy conversation waits", async () => {
  const { say, sync, heard } = scene();
  say("ancient", "WORDancient", { hours: 24 * 9 });
  say("older", "WORDolder", { hours: 24 * 5 });
  say("private", "WORDprivate");
  say("busy", "WORDbusy", { hours: 0.1 });
  expect(ids(await sync("--dry-run"))).toEqual(["busy", "older", "private"]);
  expect((await sync("--yes", "--exclude", "privat3")).json.error.code).toBe("conversation-not-found");
  const first = await sync("--yes", "--since", "3d", "--exclude", "private");
  expect(first.json).toMatchObject({ runs: [], pending: [{ id: "busy", state: "active" }] });
  await sync("--quiet-for", "1");
  await sync("--since", "2020-01-01");
  expect(heard()).toEqual(["WORDbusy", "WORDancient WORDolder"]);
});

test("an undone run is not queued again", async () => {
  const { repo, say, sync } = scene(WRITE);
  say("one", "WORDa");
  await sync("--yes");
  expect((await cli(repo.dir, ["runs", "undo", "--json"])).json.status).toBe("undone");
  expect((await sync()).json).toMatchObject({ runs: [], pending: [] });
});

test("a held run reserves its part, before and after it is discarded", async () => {
  const held = `${WRITE} return { status: "succeeded", output: "", warnings: [{ code: "needs-review", message: "look" }] };`;
  const { repo, say, sync, calls } = scene(held);
  say("one", "WORDa");
  expect(await sync("--yes")).toMatchObject({ code: 0, json: { runs: [{ status: "proposed" }] } });
  await sync();
  expect((await cli(repo.dir, ["runs", "discard", "--json"])).json.status).toBe("discarded");
  await sync();
  expect(calls()).toHaveLength(1);
});

test("one that keeps failing goes alone, to the back, and is then set aside", async () => {
  const { say, sync, heard } = scene(
    `if (text.includes("WORDbad")) return { status: "failed", output: "no" };`,
  );
  say("bad", "WORDbad", { hours: 3 });
  say("good", "WORDgood", { hours: 2 });
  expect((await sync("--yes")).code).toBe(1);
  say("new", "WORDnew");
  await sync();
  await sync();
  expect(heard()).toEqual(["WORDbad WORDgood", "WORDnew", "WORDbad", "WORDgood", "WORDbad"]);
  expect(await sync()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("set aside after 3"),
    json: { runs: [], pending: [{ state: "set-aside" }] },
  });
  expect((await sync("--retry")).json.runs).toHaveLength(1);
});

test("a long conversation goes in order over several syncs, down to its last words", async () => {
  const { say, sync, heard } = scene();
  say("long", "WORDa", LARGE);
  say("long", "WORDb", { filler: " x".repeat(99_980) });
  say("long", "WORDc: on second thoughts, retry three times.", { filler: "" });
  expect((await sync("--yes", "--max-runs", "2")).json.stopped.code).toBe("max-runs");
  expect((await sync()).json.pending).toEqual([]);
  expect(heard()).toEqual(["WORDa", "WORDb", "WORDc"]);
});

test("each run gets what is left, and the day's budget holds from sync to sync", async () => {
  const { repo, home, say, sync, calls } = scene();
  for (const id of "abcde") say(id, "", LARGE);
  home.write({ "config/codealmanac/config.json": '{ "dailyBudget": 1 }' });
  repo.write({ ".almanac/config.json": '{ "dailyBudget": 0.75 }' });
  expect((await sync("--yes", "--max-cost", "0.5")).json.stopped.code).toBe("max-cost");
  expect((await sync()).json.stopped.code).toBe("daily-budget");
  repo.write({ ".almanac/config.json": '{ "dailyBudget": 100 }' });
  await sync();
  expect(await sync()).toMatchObject({ code: 0, json: { runs: [], pending: [{ state: "ready" }] } });
  expect(calls().map(({ limit }) => limit)).toEqual([0.5, 0.25, 0.25, 0.25]);
});

test.each(["rate-limit", "auth"])("%s stops the sync, and counts against no conversation", async (reason) => {
  const { say, sync, heard } = scene(`return { status: "failed", output: "no", reason: "${reason}" };`);
  say("a", "WORDa", { ...LARGE, hours: 2 });
  say("b", "WORDb", LARGE);
  expect(await sync("--yes")).toMatchObject({ code: 1, json: { runs: [{ reason }], pending: [{}, {}] } });
  await sync();
  expect(heard()).toEqual(["WORDa", "WORDa"]);
});

test("one sync runs at a time across work trees, and a killed one loses nothing", async () => {
  const { repo, home, say, start, sync, calls } = scene("await cancelled();");
  repo.git("worktree", "add", "-q", home.path("linked"));
  say("one", "WORDa");
  const first = start(["--yes"]);
  await expect.poll(() => calls().length, { timeout: 30_000 }).toBe(1);
  const second = await start([], home.path("linked")).done;
  first.child.kill("SIGKILL");
  await first.done;
  expect(second.json.error.code).toBe("locked");
  expect(ids(await sync("--max-cost", "0.001"))).toEqual(["one"]);
});

test("the library asks through confirm, and opens no unchanged transcript", async () => {
  const { repo, env, harness, say, calls } = scene();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const path = say("one", "WORDa");
  say("trivial", "hi", { filler: "" });
  say("other", "WORDb", { cwd: "/elsewhere" });
  const { createSourceReaders } = await import("@codealmanac/sources");
  const [store] = createSourceReaders().flatMap(({ conversations }) => conversations ?? []);
  const opens = [vi.spyOn(store, "describe"), vi.spyOn(store, "read")];
  const app = createApp({ sources: [{ name: "watched", conversations: store }] });
  const sync = (confirm) => app.workflows.sync.run({ cwd: repo.dir, harness, confirm });
  await expect(sync(() => false)).rejects.toMatchObject({ code: "cancelled" });
  expect(calls()).toEqual([]);
  expect((await sync((pending) => pending[0].path === path)).runs).toHaveLength(1);
  for (const spy of opens) {
    expect(spy).toHaveBeenCalled();
    spy.mockClear();
  }
  expect((await sync()).runs).toEqual([]);
  for (const spy of opens) expect(spy).not.toHaveBeenCalled();
  vi.unstubAllEnvs();
});

test.each([
  ["--since", "yesterday"],
  ["--since", "2026-02-30"],
  ["--since", "2999-01-01"],
  ["--max-runs", "0"],
  ["--quiet-for", "soon"],
  ["--dry-run", "--commit"],
])("%s %s is refused", async (...args) => {
  expect(await scene().sync(...args)).toMatchObject({ code: 2, json: { error: { code: "usage" } } });
});

test("an exclusion that was previewed holds for the sync itself", async () => {
  const { say, sync, heard } = scene();
  say("private", "WORDa");
  say("public", "WORDb");
  await sync("--dry-run", "--exclude", "private");
  await sync("--yes");
  expect(heard()).toEqual(["WORDb"]);
});

test("a run that reports no cost still uses up the budget", async () => {
  const { say, sync, calls } = scene('return { status: "succeeded", output: "" };');
  for (const id of ["one", "two"]) {
    say(id, "WORDa");
    await sync("--yes");
  }
  expect(calls().map(({ limit }) => limit)).toEqual([5, 4.75]);
});
