import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { conformanceChecks, createFakeHarness } from "../src/index.js";

const notApplicable = { notApplicable: "not under test" };
const bare = {
  working: () => createFakeHarness(),
  missing: notApplicable,
  recording: notApplicable,
  hanging: notApplicable,
  failing: notApplicable,
};
const check = (words, subject) =>
  conformanceChecks({ ...bare, ...subject })
    .find(({ name }) => name.includes(words))
    .run();

const having = (parts) => () => ({ ...createFakeHarness(), ...parts });
const answering = (status, output = "words") => having({ run: async () => ({ status, output }) });
const notReady = (message) => async () => ({ ready: false, message });
const crash = () => Promise.reject(new Error("spawn ENOENT"));
const recording = (change) => (stage) =>
  createFakeHarness({ result: ({ prompt }) => writeFileSync(stage.promptFile, change(prompt)) });

/** Starts the hanging agent whatever the signal says, and on a cancel ends no more than the agent itself. */
const orphaning = (stage) =>
  having({
    async run({ signal }) {
      const agent = spawn(process.execPath, ["-e", `${stage.hang} console.log("up")`]);
      await once(agent.stdout, "data");
      if (!signal.aborted) await once(signal, "abort");
      agent.kill("SIGKILL");
      return { status: "cancelled", output: "" };
    },
  })();
const deaf = (stage) =>
  having({ run: () => new Promise(() => spawn(process.execPath, ["-e", stage.hang])) })();

test.each([
  ["another version", "working", { working: having({ contractVersion: 2 }) }, /contractVersion/],
  ["no run", "working", { working: having({ run: undefined }) }, /run: expected a function/],
  ["odd readiness", "working", { working: having({ check: async () => ({ ready: 1 }) }) }, /check.*ready:/],
  ["an odd result", "working", { working: answering("ok") }, /run.*does not fit.*status:/],
  ["no readiness", "working", { working: having({ check: notReady("no") }) }, /expected ready: true/],
  ["no success", "working", { working: answering("failed") }, /status succeeded/],
  ["no answer", "working", { working: having({ run: () => new Promise(() => {}) }), answerMs: 50 }, /50 ms/],
  ["false readiness", "missing", { missing: having({}) }, /expected ready: false/],
  ["a crash in check", "missing", { missing: having({ check: crash }) }, /check\(\) threw.*ENOENT/],
  ["no reason", "missing", { missing: having({ check: notReady("") }) }, /does not say why/],
  ["a crash in run", "missing", { missing: having({ check: notReady("no"), run: crash }) }, /run\(\) threw/],
  ["success with no program", "missing", { missing: having({ check: notReady("no") }) }, /status failed/],
  ["a hidden failure", "failure", { failing: answering("succeeded") }, /status failed/],
  ["a silent failure", "failure", { failing: answering("failed", "") }, /does not say why/],
  ["a cut prompt", "2 MB", { recording: recording((text) => text.slice(0, -1)) }, /cut or changed/],
  ["a garbled prompt", "2 MB", { recording: recording((text) => Buffer.from(text, "latin1")) }, /changed/],
  ["a lost prompt", "2 MB", { recording: having({}) }, /wrote nothing/],
  ["an obscure refusal", "2 MB", { recording: answering("failed", "spawn E2BIG") }, /must say/],
  ["an ignored early cancel", "says so", { working: answering("succeeded") }, /status cancelled/],
  ["a start despite a cancel", "leaves no", { hanging: orphaning, cancelMs: 4000 }, /still run/],
  ["an orphan", "promptly", { hanging: orphaning, cancelMs: 2000 }, /still run/],
  ["an ignored cancel", "promptly", { hanging: deaf, cancelMs: 50 }, /50 ms of the cancel/],
  ["an agent that never hung", "promptly", { hanging: answering("cancelled") }, /stage\.hang/],
])("a harness with %s fails", async (_fault, words, subject, message) => {
  await expect(check(words, subject)).rejects.toThrow(message);
});

test("a prompt of over 2 MB may be refused clearly", async () => {
  const result = vi.fn(() => ({ status: "failed", output: "the prompt is too large" }));
  await check("2 MB", { recording: () => createFakeHarness({ result }) });
  expect(Buffer.byteLength(result.mock.calls[0][0].prompt)).toBeGreaterThan(2 * 2 ** 20);
});

test("a failed check leaves no folder and no process", async () => {
  const hanging = vi.fn(orphaning);
  const error = await check("promptly", { hanging, cancelMs: 2000 }).catch((thrown) => thrown);
  const [pid] = /\d+$/.exec(error.message);
  expect(existsSync(hanging.mock.calls[0][0].request.cwd)).toBe(false);
  const state = () => spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString().trim();
  await expect.poll(state, { timeout: 30_000 }).toMatch(/^(Z|$)/);
});

test("a scenario that does not apply is declared, and its checks say so", () => {
  const skipped = conformanceChecks(bare).filter(({ skip }) => skip === "not under test");
  expect(skipped).toHaveLength(5);
  for (const { name } of skipped) expect(name).toContain("(not applicable: not under test)");
  expect(() => conformanceChecks({ ...bare, hanging: undefined })).toThrow(/`hanging`.*notApplicable/);
  expect(() => conformanceChecks({ ...bare, failing: { notApplicable: "" } })).toThrow(/`failing`/);
  expect(() => conformanceChecks({ ...bare, working: notApplicable })).toThrow(/`working`/);
});
