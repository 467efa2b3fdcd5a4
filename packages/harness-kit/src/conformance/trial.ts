import { inspect } from "node:util";
import { type HarnessReadiness, type HarnessResult, loadHarnessContract } from "@codealmanac/core";
import type { Family } from "./family.js";
import { withStage } from "./stage.js";
import type { ConformanceSubject, Scenario, Stage } from "./subject.js";

/** One scenario's harness. Every answer is held to the contract and to a deadline. */
export interface Trial {
  stage: Stage;
  family: Family;
  cancelMs: number;
  check(): Promise<HarnessReadiness>;
  run(): Promise<HarnessResult>;
  /** Aborts the signal of `run`, which then has `cancelMs` to answer. */
  cancel(): void;
}

export function withTrial(
  { cancelMs = 10_000, answerMs = 30_000 }: ConformanceSubject,
  scenario: Scenario,
  use: (trial: Trial) => Promise<void>,
): Promise<void> {
  return withStage(async (stage, family) => {
    const adapter = await scenario(stage);
    const contract = await loadHarnessContract();
    const assertAdapter: (name: string, value: unknown) => void = contract.assertAdapter;
    assertAdapter("the adapter", adapter);
    const controller = new AbortController();
    const { signal } = controller;

    async function ask<T>(method: string, call: () => Promise<T>, schema: Schema<T>): Promise<T> {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<never>((_, reject) => {
        const allow = (ms: number, since: string) => {
          clearTimeout(timer);
          timer = setTimeout(reject, ms, new Error(`${method} gave no answer within ${ms} ms of ${since}`));
        };
        signal.onabort = () => allow(cancelMs, "the cancel");
        if (signal.aborted) allow(cancelMs, "the cancel");
        else allow(answerMs, "the call");
      });
      const answer = (async () => call())().catch((cause: unknown) => {
        throw new Error(`${method} threw instead of answering: ${String(cause)}`, { cause });
      });
      try {
        return parse(method, schema, await Promise.race([answer, late]));
      } finally {
        clearTimeout(timer);
        signal.onabort = null;
      }
    }

    try {
      await use({
        stage,
        family,
        cancelMs,
        check: () => ask("check()", () => adapter.check(), contract.readinessSchema),
        run: () => ask("run()", () => adapter.run({ ...stage.request, signal }), contract.resultSchema),
        cancel: () => controller.abort(),
      });
    } finally {
      controller.abort();
    }
  });
}

interface Schema<T> {
  safeParse(
    value: unknown,
  ):
    | { success: true; data: T }
    | { success: false; error: { issues: { path: PropertyKey[]; message: string }[] } };
}

function parse<T>(method: string, schema: Schema<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.map((issue) => `${issue.path.join(".") || "it"}: ${issue.message}`);
  throw new Error(`the answer of ${method} does not fit the contract (${issues.join("; ")}): ${show(value)}`);
}

export const show = (value: unknown) => inspect(value, { maxStringLength: 300, breakLength: Infinity });
