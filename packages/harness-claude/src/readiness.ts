import { tmpdir } from "node:os";
import type { HarnessReadiness } from "@codealmanac/core";
import { type ProcessOutcome, runProcess } from "@codealmanac/harness-kit";
import * as z from "zod";
import { NO_SETTINGS } from "./launch/arguments.js";
import { INSTALL_HINT, launch } from "./launch/launch.js";
import { LOGIN_HINT } from "./output/failures.js";
import { parseJson } from "./output/json.js";
import { oneLine } from "./output/text.js";

/** The first release with `auth status`. An older one sends those words to the model, at the user's cost. */
const MINIMUM_VERSION = "2.1.41";
const TIME_LIMIT_SECONDS = 30;

const AuthStatus = z.object({
  loggedIn: z.boolean(),
  authMethod: z.string().nullish(),
  apiProvider: z.string().nullish(),
  apiKeySource: z.string().nullish(),
  subscriptionType: z.string().nullish(),
});

const PROVIDERS: Record<string, string> = {
  bedrock: "Amazon Bedrock",
  vertex: "Google Vertex AI",
  foundry: "Microsoft Foundry",
};

export async function checkReadiness(command: string): Promise<HarnessReadiness> {
  const options = () => ({ cwd: tmpdir(), signal: AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000) });

  const asked = await runProcess(command, ["--version"], options());
  if (asked.status === "missing") {
    return { ready: false, message: `Claude Code is not installed: ${asked.message}`, hint: INSTALL_HINT };
  }
  const version = asked.exitCode === 0 ? /^\d+\.\d+\.\d+/m.exec(asked.stdout)?.[0] : undefined;
  if (!version) return unanswered(`${command} --version`, asked);
  if (version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) < 0) {
    const message = `Claude Code ${version} is too old: ${MINIMUM_VERSION} or later is needed`;
    return { ready: false, message, hint: "Update it with: claude update" };
  }

  // With a run's own settings, so that the answer holds for a run.
  const answer = await launch(command, (settings) => [NO_SETTINGS, ...settings, "auth", "status"], options());
  const status = AuthStatus.safeParse(parseJson(answer.stdout)).data;
  if (!status) return unanswered(`${command} auth status`, answer);
  if (!status.loggedIn) {
    return { ready: false, message: `Claude Code ${version} is not logged in`, hint: LOGIN_HINT };
  }
  return { ready: true, message: `Claude Code ${version}; runs are billed to ${payer(status)}` };
}

function payer(status: z.infer<typeof AuthStatus>): string {
  const { authMethod, apiProvider, apiKeySource, subscriptionType } = status;
  if (apiProvider && apiProvider !== "firstParty") {
    return `your cloud provider (${PROVIDERS[apiProvider] ?? apiProvider})`;
  }
  // Without a terminal, Claude Code takes a key over a subscription and does not ask.
  if (apiKeySource || authMethod?.startsWith("api_key")) {
    const source = apiKeySource ? ` (from ${apiKeySource})` : "";
    return `an API key${source}${authMethod === "claude.ai" ? ", not to your subscription" : ""}`;
  }
  if (authMethod === "claude.ai") {
    return `your Claude subscription${subscriptionType ? ` (${subscriptionType})` : ""}`;
  }
  return authMethod === "oauth_token"
    ? "the owner of your token: a subscription (CLAUDE_CODE_OAUTH_TOKEN) or a gateway (ANTHROPIC_AUTH_TOKEN)"
    : "the account that it is logged in to";
}

function unanswered(question: string, outcome: ProcessOutcome): HarnessReadiness {
  const why =
    outcome.status === "aborted"
      ? `it took more than ${TIME_LIMIT_SECONDS} seconds`
      : oneLine(outcome.stderr || outcome.stdout, 300) || outcome.message;
  return {
    ready: false,
    message: `\`${question}\` gave no usable answer: ${why}`,
    hint: "Run that command yourself, and update or reinstall Claude Code if it fails.",
  };
}
