import type { HarnessAdapter } from "@codealmanac/core";
import { createAdapter } from "./adapter.js";
import { type CodexOptions, parseOptions } from "./options.js";

export type { CodexOptions, ConfigValue } from "./options.js";

/** Runs the Codex CLI that the user has installed, on the login that they already have. */
export default function createHarness(options: CodexOptions = {}): HarnessAdapter {
  return createAdapter(parseOptions(options));
}
