import type { Match } from "./match.js";
import { findWithPreset } from "./preset.js";

// What the preset lacks, or knows in only some forms. Group 1, if any, is the secret and
// ends the match. No pattern may fail after an unbounded run that could hold its own start.
const PATTERNS: [kind: string, pattern: RegExp][] = [
  ["github-token", /(?<![A-Za-z0-9])gh[pousr]_[A-Za-z0-9]{36}(?![A-Za-z0-9])/g],
  ["anthropic-token", /\bsk-ant-[a-z]{3,8}\d\d-[\w-]{40,}/g],
  ["openai-token", /\bsk-(?:proj|svcacct|admin)-[\w-]{40,}/g],
  ["openrouter-token", /\bsk-or-v1-[0-9a-f]{64}/g],
  ["aws-secret-key", /secret[_ -]?access[_ -]?key[\s\\"'`:=>|]{1,40}([a-z0-9/+]{40,})/gi],
  ["google-token", /\b(?:AIza[\w-]{35,}|GOCSPX-[\w-]{28,}|ya29\.[\w-][\w.-]{40,}[\w-])/g],
  ["azure-key", /\b(?:Account|SharedAccess)Key=([A-Za-z0-9/+]{40,}={0,2})/g],
  ["gitlab-token", /\bgl(?:pat|dt|rt|ptt|oas)-[\w-]{20,}(?:\.\w{2}\.\w{9})?/g],
  ["stripe-token", /\b(?:[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9]{24,}/g],
  ["sendgrid-token", /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ["huggingface-token", /\bhf_[A-Za-z0-9]{34,}/g],
  ["pypi-token", /\bpypi-AgE[\w-]{50,}/g],
  ["docker-token", /\bdckr_[po]at_[\w-]{27,}/g],
  ["digitalocean-token", /\bdo[por]_v1_[0-9a-f]{64}/g],
  ["npm-token", /_authToken ?= ?["']?([\w+/=.-]{19,}[\w+/=-])/g],
  ["jwt", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{4,}\.[\w-]{10,}/g],
  // The digit, or the capitals, tell a token from a long name such as `access_token_from_login`.
  [
    "bearer-token",
    /\b(?:Bearer|bearer|BEARER)[ \t]{1,8}(?=[\w.~+/-]{0,64}(?:\d|[a-z][A-Z]{2}))([\w.~+/-]{19,}[\w+/-]=*)/g,
  ],
];

// Escapes, colour codes and scripts without spaces would join a token to the word before it.
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const GLUE = /\\[nrt]|%[0-9A-F]{2}|(?:\x1b|\\u001b)\[[\d;]{0,20}m|[\u0080-\uffff]+/g;

// A page may set a label beside a token by its styles alone. These prefixes end no word, so they start a token anyway.
const LABEL_END =
  /[A-Za-z](?=gh[pousr]_[A-Za-z0-9]{36}|github_pat_|xox[bpa]-\d|npm_[A-Za-z0-9]{36}|sk-(?:ant|proj|or)-|sk_live_|glpat-|pypi-AgE|dckr_pat_|dop_v1_|lin_api_|shpat_|hf_[A-Za-z0-9]{34}|ops_eyJ|AccountKey=)|[a-z](?=AKIA|AIza|SG\.)(?<=(?<![\w+/-])[A-Za-z][a-z]{2,16})/g;

export const PLACEHOLDER = /x{8}|X{8}|0{16}|EXAMPLE|[_-](?:your|YOUR)[_-]|^(?:your|YOUR)[_-]/;

export async function findTokens(original: string): Promise<Match[]> {
  const text = original.replace(GLUE, (glue) => " ".repeat(glue.length)).replace(LABEL_END, " ");
  const matches = await findWithPreset(text);
  for (const [kind, pattern] of PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const end = match.index + match[0].length;
      matches.push({ kind, start: end - (match[1] ?? match[0]).length, end });
    }
  }
  return matches.filter(({ kind, start, end }) => !isPlaceholder(kind, text.slice(start, end)));
}

function isPlaceholder(kind: string, token: string): boolean {
  // The preset takes any words after Slack's prefix for a token.
  return PLACEHOLDER.test(token) || (kind === "slack-token" && !/\d/.test(token));
}

const NAME_PART = /[A-Z]?[a-z]{3,}|(?<![^_])[A-Z]{3,}(?![^_])|[_./-]/g;

export const isMostlyWords = (text: string) => text.replace(NAME_PART, "").length < text.length * 0.3;

/** Whether what follows `Bearer` is mostly words. Prose puts a name or a path there, in code marks. */
export const isBearerName = (kind: string, token: string) => kind === "bearer-token" && isMostlyWords(token);
