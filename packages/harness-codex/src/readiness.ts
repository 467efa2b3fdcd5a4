import { tmpdir } from "node:os";
import type { HarnessReadiness } from "@codealmanac/core";
import { runProcess } from "@codealmanac/harness-kit";
import type { CodexOptions } from "./options.js";
import { LOGIN_HINT } from "./output/failures.js";
import { brief, describeEnd } from "./output/text.js";
import { INSTALL_HINT, probeSandbox } from "./sandbox.js";

/** Permission profiles are in beta, and this is the oldest series in which they were seen to confine a run. */
const MINIMUM_VERSION = "0.177.0";
const TIME_LIMIT_MS = 25_000;

export async function checkReadiness(options: Required<CodexOptions>): Promise<HarnessReadiness> {
  const { command } = options;
  const limits = { cwd: tmpdir(), signal: AbortSignal.timeout(TIME_LIMIT_MS) };

  const asked = await runProcess(command, ["--version"], limits);
  if (asked.status === "missing") return notReady(`Codex is not installed: ${asked.message}`, INSTALL_HINT);
  const version = asked.exitCode === 0 && /^codex-cli (\d+\.\d+\.\d+)/m.exec(asked.stdout)?.[1];
  if (!version)
    return notReady(`\`${command} --version\` gave no version: ${describeEnd(asked)}`, INSTALL_HINT);
  if (version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) < 0) {
    return notReady(`Codex ${version} is too old: ${MINIMUM_VERSION} or later is needed`, INSTALL_HINT);
  }

  // Its stderr can hold part of a key, so it is never passed on whole.
  const login = await runProcess(command, ["login", "status"], limits);
  const configError = /^Error loading configuration.*/m.exec(login.stderr)?.[0];
  if (configError) return notReady(`Codex ${version}: ${brief(configError)}`, "Correct that file.");
  const payer = findPayer(options, login.exitCode === 0 ? login.stderr : undefined);
  if (!payer) {
    const state = /^Not logged in/m.test(login.stderr)
      ? "is not logged in"
      : `gave no login (${login.message})`;
    return notReady(`Codex ${version} ${state}`, LOGIN_HINT);
  }

  const broken = await probeSandbox(command, limits);
  if (broken) return notReady(broken.output, broken.hint);
  return { ready: true, message: `Codex ${version}; runs are billed to ${payer}` };
}

function findPayer({ config, userConfig }: Required<CodexOptions>, login?: string): string | undefined {
  // A custom provider has a key of its own, or needs none.
  const provider = config.model_provider;
  if (typeof provider === "string" && provider !== "openai") return `your provider (${brief(provider)})`;
  const account = findAccount(login);
  if (!userConfig) return account;
  return `the provider in your Codex config${account ? `, or else ${account}` : ""}`;
}

function findAccount(login?: string): string | undefined {
  if (process.env.CODEX_API_KEY?.trim()) return "an API key (from CODEX_API_KEY)";
  if (login === undefined) return undefined;
  if (/API key/i.test(login)) return "an API key (from `codex login`)";
  return /ChatGPT/.test(login) ? "your ChatGPT plan" : "the account that it is logged in to";
}

function notReady(message: string, hint?: string): HarnessReadiness {
  return { ready: false, message, hint };
}
