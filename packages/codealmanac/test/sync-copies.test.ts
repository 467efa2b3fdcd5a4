import fs from "node:fs";
import { createFakeHarness } from "@codealmanac/harness-kit";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { claudeTranscript, codex, jsonl, zstdFrame } from "../../../test-support/transcripts.js";
import { createProject } from "../../../test-support/wiki.js";
import { createApp } from "../src/app.js";

const FILLER = " Webhooks are retried five times, because receivers restart slowly.".repeat(2);
const word = (name) => `WORD${name}${FILLER}`;
const ROLLOUT = "sessions/2026/01/01/rollout-one.jsonl";

afterEach(() => vi.unstubAllEnvs());

function scene() {
  const [repo, home] = [createProject(), createFolder()];
  vi.stubEnv("CLAUDE_CONFIG_DIR", home.dir);
  vi.stubEnv("CODEX_HOME", home.dir);
  let heard = [];
  let outcome = {};
  const harness = createFakeHarness({
    confined: true,
    result({ cwd, sources }) {
      const text = sources.map(({ path }) => fs.readFileSync(`${cwd}/${path}`, "utf8")).join("");
      heard.push(
        ...[...text.matchAll(/(taken back\n)?WORD(\w+)/g)].map(([, back, name]) =>
          back ? `-${name}` : name,
        ),
      );
      return outcome;
    },
  });
  const app = createApp({ harnessAdapters: [harness] });
  /** The words that the agent was sent, with a minus before each that was taken back. */
  async function sync({ fail = false, ...more } = {}) {
    [heard, outcome] = [[], fail ? { status: "failed", output: "no" } : {}];
    const request = { cwd: repo.dir, harness: harness.name, yes: true, quietMinutes: 0, since: "2020-01-01" };
    const { pending, warnings } = await app.workflows.sync.run({ ...request, ...more });
    if (!fail) expect([...pending, ...warnings]).toEqual([]);
    return heard.join(" ");
  }
  let seconds = Date.now() / 1000 - 3600;
  function save(name, records) {
    home.write({ [name]: jsonl(records) });
    fs.utimesSync(home.path(name), ++seconds, seconds);
  }
  const saveClaude = ({ records }) => save(`projects/p/${records[0].sessionId}.jsonl`, records);
  /** Makes the records as the first release wrote them. */
  function dropMarks() {
    const runs = repo.path(".git/codealmanac/runs");
    for (const path of fs.readdirSync(runs).map((id) => `${runs}/${id}/run.json`)) {
      const record = JSON.parse(fs.readFileSync(path, "utf8"), (key, value) =>
        key === "marks" || key === "anchor" ? undefined : value,
      );
      fs.writeFileSync(path, JSON.stringify(record));
    }
  }
  return { cwd: repo.dir, home, sync, save, saveClaude, dropMarks };
}

test("a fork is paid for in its new turns only, also in one batch with its original, and after a failure", async () => {
  const { cwd, sync, saveClaude } = scene();
  const talk = claudeTranscript("one", cwd);
  talk.user(word("a"));
  const fork = talk.fork("two");
  fork.user(word("b"));
  for (const each of [talk, fork]) saveClaude(each);
  expect(await sync({ fail: true })).toBe("a b");
  expect(await sync()).toBe("a b");
  const third = fork.fork("three");
  third.user(word("a"));
  for (const each of [third, fork.fork("idle")]) saveClaude(each);
  expect(await sync()).toBe("a");
});

test("the agent hears once that turns were rewound, even if little follows", async () => {
  const { cwd, sync, saveClaude } = scene();
  const talk = claudeTranscript("one", cwd);
  const first = talk.user(word("a"));
  talk.user(word("b"));
  saveClaude(talk);
  expect(await sync()).toBe("a b");
  talk.agent(word("unsent"));
  talk.user("WORDc", { parentUuid: first });
  saveClaude(talk);
  expect(await sync()).toBe("-b c");
  saveClaude(talk.fork("two"));
  expect(await sync()).toBe("");
});

test("the agent hears of a Codex rollback, and of a revert in a later file", async () => {
  const { cwd, sync, save } = scene();
  const id = codex.threadId(1);
  const meta = codex.meta(id, cwd, { history_mode: "paginated" });
  const legacy = [codex.meta("one", cwd), codex.user(word("a")), codex.user(word("b"))];
  save(ROLLOUT, legacy);
  save(
    `sessions/2026/01/01/rollout-1-${id}.jsonl`,
    codex.numbered([meta, codex.userItem(word("c")), codex.userItem(word("d"))]),
  );
  expect(await sync()).toBe("a b c d");
  save(ROLLOUT, [...legacy, codex.rollback(1)]);
  save(`sessions/2026/01/02/rollout-2-${id}_${codex.threadId(2)}.jsonl`, codex.numbered([meta], 2));
  expect(await sync()).toBe("-b -d");
  save(ROLLOUT, [...legacy, codex.rollback(1), codex.user(word("b"))]);
  expect(await sync()).toBe("b");
});

test.each([
  ["longer", 900, false],
  ["shorter", 0, false],
  ["longer", 900, true],
  ["shorter", 0, true],
])(
  "a thread that is rewritten %s (by %i) sends only its new turns (records without marks: %s)",
  async (_, size, released) => {
    const { cwd, sync, save, dropMarks } = scene();
    const old = (record) => ({ ...record, timestamp: "2021-01-01T00:00:00Z" });
    const padding = (length) => ({ type: "world_state", payload: "x".repeat(length) });
    save(ROLLOUT, [
      codex.meta("one", cwd),
      padding(450),
      old(codex.user(word("a"))),
      old(codex.agent(word("b"))),
    ]);
    expect(await sync()).toBe("a b");
    if (released) dropMarks();
    const migrated = [codex.meta("one", cwd, { history_mode: "paginated" }), padding(size)];
    migrated.push(old(codex.userItem(word("a"))), old(codex.agentItem(word("b"))));
    save(ROLLOUT, migrated);
    expect(await sync()).toBe("");
    for (const name of ["a", "c", "d"]) {
      migrated.push(codex.userItem(word(name)));
      save(ROLLOUT, migrated);
      expect(await sync()).toBe(name);
    }
  },
);

test("a Codex thread is followed into the archive, into a compressed file, and into a fork", async () => {
  const { cwd, home, sync, save, dropMarks } = scene();
  const records = [codex.meta("one", cwd), codex.user(word("a"))];
  save(ROLLOUT, records);
  expect(await sync()).toBe("a");
  dropMarks();
  fs.rmSync(home.path(ROLLOUT));
  records.push(codex.agent(word("b")));
  save("archived_sessions/rollout-one.jsonl", records);
  expect(await sync()).toBe("b");
  fs.rmSync(home.path("archived_sessions/rollout-one.jsonl"));
  records.push(codex.agent(word("c")));
  fs.writeFileSync(home.path("archived_sessions/rollout-one.jsonl.zst"), zstdFrame(jsonl(records)));
  expect(await sync()).toBe("c");
  save("sessions/rollout-two.jsonl", [
    codex.meta("two", cwd, { forked_from_id: "one" }),
    ...records,
    codex.user(word("d")),
  ]);
  save("sessions/rollout-unrelated.jsonl", [codex.meta("unrelated", cwd), codex.user(word("a"))]);
  expect(await sync()).toBe("d a");
});

test("an exclusion follows to forks, and outlives the original", async () => {
  const { cwd, home, sync, save, saveClaude } = scene();
  const talk = claudeTranscript("private", cwd);
  talk.user(word("private"));
  saveClaude(talk);
  save(ROLLOUT, [codex.meta("one", cwd), codex.user(word("private"))]);
  expect(await sync({ exclude: ["private", "one"] })).toBe("");
  const fork = talk.fork("unnamed");
  fork.user(word("fork"));
  saveClaude(fork);
  for (const [id, forked_from_id] of [
    ["three", "two"],
    ["two", "one"],
  ]) {
    save(`sessions/rollout-${id}.jsonl`, [
      codex.meta(id, cwd, { forked_from_id, history_base: {} }),
      codex.user(word(id)),
    ]);
  }
  expect(await sync()).toBe("");
  fs.rmSync(home.path("projects/p/private.jsonl"));
  fork.user(word("later"));
  saveClaude(fork);
  expect(await sync()).toBe("");
});

test("excluding a fork leaves the conversation that it names", async () => {
  const { cwd, sync, saveClaude } = scene();
  const talk = claudeTranscript("one", cwd);
  talk.user(word("a"));
  const fork = talk.fork("two", { forkedFrom: { sessionId: "one" } });
  fork.user(word("private"));
  for (const each of [talk, fork]) saveClaude(each);
  expect(await sync({ exclude: ["two"] })).toBe("a");
});

test("an excluded transcript that cannot be read stops the sync, and is the one that is named", async () => {
  const { cwd, home, sync, save } = scene();
  const [name, records] = [
    "sessions/rollout-private.jsonl.zst",
    [codex.meta("private", cwd), codex.user(word("private"))],
  ];
  // The damage lies past the beginning, which is all that is read to learn whose conversation it is.
  const frames = [zstdFrame(jsonl(records)), ...Array(30).fill(zstdFrame(`${" ".repeat(100_000)}\n`))];
  home.write({ [name]: Buffer.concat(frames).subarray(0, -10) });
  save(ROLLOUT, [codex.meta("one", cwd), codex.user(word("a"))]);
  await expect(sync({ exclude: ["private"] })).rejects.toMatchObject({
    code: "input-unreadable",
    message: expect.stringContaining(`${home.path(name)} is needed`),
  });
  fs.rmSync(home.path(name));
  expect(await sync()).toBe("a");
});
