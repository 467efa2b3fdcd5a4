import { basename } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import * as z from "zod";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import type { Preset } from "./preset.js";

export interface AcpOptions {
  /** Launch settings that make this agent ask before it writes. */
  preset?: "gemini" | "opencode";
  /** The harness's name. The preset's, or else the command's, unless set. */
  name?: string;
  /** The program's name or path. Required without a preset. */
  command?: string;
  /** They come before the preset's own. */
  args?: string[];
  env?: Record<string, string>;
}

const Options = z.strictObject({
  protocol: z.literal("acp").optional(),
  preset: z.enum(["gemini", "opencode"]).optional(),
  name: z.string().min(1).optional(),
  command: z.string().min(1).optional(),
  args: z.array(z.string()).default([]),
  env: z.record(z.string(), z.string()).default({}),
});

export interface Agent extends Preset {
  name: string;
  command: string;
  args: string[];
  env: Record<string, string>;
}

const plain: Preset = {
  installHint: "Install the agent, or correct the harness's `command` option.",
  loginHint: "Log in with the agent's own command, or check its API key.",
  prepare: async () => ({ args: [] }),
};

export function agentFrom(options: AcpOptions = {}): Agent {
  const parsed = Options.safeParse(options);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
    throw invalid(faults.join("; "));
  }
  const { preset, command = preset, name, args, env } = parsed.data;
  if (!command) throw invalid("there is neither a `preset` nor a `command`");
  const settings = preset ? { gemini, opencode }[preset] : plain;
  return { ...settings, name: name ?? preset ?? basename(command), command, args, env };
}

const invalid = (why: string) =>
  new AlmanacError("harness-not-ready", `the ACP harness's options are not valid: ${why}`, {
    hint: "Set `preset` to gemini or opencode, or `command` to a program, with `args` as a list of strings.",
  });
