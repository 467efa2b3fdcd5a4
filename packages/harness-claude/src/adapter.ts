import {
  AlmanacError,
  type HarnessAdapter,
  HarnessKind,
  type HarnessReadiness,
  type HarnessRequest,
  type HarnessResult,
} from "@codealmanac/core";
import * as z from "zod";
import { withChangedFiles } from "./changes.js";
import { runArguments } from "./launch/arguments.js";
import { launch } from "./launch/launch.js";
import { createEventReader } from "./output/events.js";
import { toResult } from "./output/result.js";
import { checkReadiness } from "./readiness.js";

export interface ClaudeCliOptions {
  /** The program's name or path. `claude` unless set. */
  command?: string;
}

const Options = z.object({ command: z.string().min(1).default("claude") });

/** Runs the Claude Code CLI that the user has installed, on the login that they already have. */
export class ClaudeCliHarnessAdapter implements HarnessAdapter {
  readonly contractVersion = 1;
  readonly name = HarnessKind.CLAUDE;
  readonly confined = true;
  private readonly command: string;

  constructor(options: ClaudeCliOptions = {}) {
    const parsed = Options.safeParse(options);
    if (!parsed.success) {
      throw new AlmanacError("harness-not-ready", "the claude harness's `command` option is not valid", {
        hint: "Set it to the name or path of the Claude Code program, or leave it out.",
        cause: parsed.error,
      });
    }
    this.command = parsed.data.command;
  }

  async check(): Promise<HarnessReadiness> {
    try {
      return await checkReadiness(this.command);
    } catch (error) {
      if (!(error instanceof AlmanacError)) throw error;
      return { ready: false, message: error.message, hint: error.hint };
    }
  }

  async run(request: HarnessRequest): Promise<HarnessResult> {
    if (request.maxCostUsd !== undefined && request.maxCostUsd <= 0) {
      const output = "the cost limit leaves nothing to spend";
      return { status: "failed", reason: "budget", output, hint: "Raise --max-cost.", costUsd: 0 };
    }
    try {
      return await withChangedFiles(request.cwd, () => this.ask(request));
    } catch (error) {
      if (!(error instanceof AlmanacError)) throw error;
      return { status: "failed", output: error.message, hint: error.hint };
    }
  }

  private async ask(request: HarnessRequest): Promise<HarnessResult> {
    const { cwd, env, signal, prompt } = request;
    const events = createEventReader(request);
    const outcome = await launch(this.command, (settings) => [...runArguments(request), ...settings], {
      cwd,
      env,
      signal,
      // As an argument, `--tools` would take the prompt for a tool's name.
      input: prompt,
      onLine: events.read,
    });
    return toResult(outcome, events.end(), request);
  }
}
