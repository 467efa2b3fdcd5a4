import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { HarnessResult } from "@codealmanac/core";
import { show, type Trial } from "./trial.js";

export interface Rule {
  name: string;
  scenario: "working" | "missing" | "recording" | "hanging" | "failing";
  verify(trial: Trial): Promise<void>;
}

const POLL_MS = 25;

export const RULES: Rule[] = [
  {
    name: "a working harness is ready and succeeds, with answers that fit the contract",
    scenario: "working",
    async verify(trial) {
      await expectReady(trial, true);
      expectStatus(await trial.run(), "succeeded");
    },
  },
  {
    name: "a missing program is not ready, and its run fails without a crash",
    scenario: "missing",
    async verify(trial) {
      await expectReady(trial, false);
      expectStatus(await trial.run(), "failed");
    },
  },
  {
    name: "a failure is reported as a failure",
    scenario: "failing",
    verify: async (trial) => expectStatus(await trial.run(), "failed"),
  },
  { name: "a 2 MB prompt arrives whole or is refused clearly", scenario: "recording", verify: largePrompt },
  {
    name: "a run that is already cancelled says so",
    scenario: "working",
    verify: (trial) => expectCancelled(trial, trial.run),
  },
  {
    name: "a run that is already cancelled leaves no process",
    scenario: "hanging",
    verify: (trial) => expectCancelled(trial, trial.run),
  },
  {
    name: "a cancel ends the process tree promptly",
    scenario: "hanging",
    async verify(trial) {
      const running = trial.run();
      while (!trial.family.started()) {
        const early = await Promise.race([running, sleep(POLL_MS)]);
        if (early) throw new Error(`the agent should run stage.hang and stay, but got ${show(early)}`);
      }
      await expectCancelled(trial, () => running);
    },
  },
];

async function expectReady(trial: Trial, ready: boolean): Promise<void> {
  const readiness = await trial.check();
  if (readiness.ready !== ready) throw new Error(`expected ready: ${ready}, but got ${show(readiness)}`);
  if (!ready && !readiness.message.trim()) throw new Error("check() does not say why it is not ready");
}

function expectStatus(result: HarnessResult, status: HarnessResult["status"]): void {
  if (result.status !== status) throw new Error(`expected the status ${status}, but got ${show(result)}`);
  if (status === "failed" && !result.output.trim()) throw new Error("run() does not say why it failed");
}

async function expectCancelled(trial: Trial, answer: Trial["run"]): Promise<void> {
  const deadline = Date.now() + trial.cancelMs;
  trial.cancel();
  expectStatus(await answer(), "cancelled");
  for (let left = trial.family.living(); left.length > 0; left = trial.family.living()) {
    if (Date.now() > deadline) {
      throw new Error(`processes still run ${trial.cancelMs} ms after the cancel: ${left.join(", ")}`);
    }
    await sleep(POLL_MS);
  }
}

async function largePrompt({ stage, run }: Trial): Promise<void> {
  // Numbered lines show a lost or repeated piece; the rest shows a split character or a shell.
  const line = (_: unknown, index: number) => `${String(index).padStart(6, "0")} é日本🙂 "a" 'b' $c \\n %d`;
  const prompt = Array.from({ length: 60_000 }, line).join("\n");
  stage.request.prompt = prompt;
  const result = await run();

  if (result.status === "failed") {
    const aboutSize = /too (large|long|big)|(larg|long|bigg)er than|exceed|\bsize\b|\blimit\b/i;
    const words = `${result.output} ${result.hint ?? ""}`;
    if (/prompt|input/i.test(words) && aboutSize.test(words)) return;
    throw new Error(`a refusal must say that the prompt is too large, but got ${show(result)}`);
  }
  expectStatus(result, "succeeded");
  if (!existsSync(stage.promptFile)) throw new Error("the agent wrote nothing to stage.promptFile");
  const received = readFileSync(stage.promptFile, "utf8");
  if (!received.includes(prompt)) {
    const sizes = `${Buffer.byteLength(prompt)} bytes sent, ${Buffer.byteLength(received)} received`;
    throw new Error(`the prompt was cut or changed (${sizes})`);
  }
}
