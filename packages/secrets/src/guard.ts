import { createHash } from "node:crypto";
import { type Match, mergeMatches } from "./match.js";
import { findPrivateKeys } from "./private-keys.js";
import { findTokens } from "./tokens.js";
import { findUrlPasswords } from "./url-passwords.js";

/** Where a secret is, without its text. `line` counts from 1; `end` is exclusive. */
export interface Secret {
  kind: string;
  line: number;
  start: number;
  end: number;
  fingerprint: string;
}

export interface SecretGuard {
  /** The secrets in order of position, none overlapping another. */
  find(text: string): Promise<Secret[]>;
  redact(text: string): Promise<string>;
}

/** `allowed` holds the fingerprints of false alarms. */
export function createSecretGuard(allowed: string[]): SecretGuard {
  const harmless = new Set(allowed);
  async function find(text: string): Promise<Secret[]> {
    const tokens = await findTokens(text);
    const matches = mergeMatches([...findPrivateKeys(text), ...tokens, ...findUrlPasswords(text)]);
    return identify(text, matches).filter((secret) => !harmless.has(secret.fingerprint));
  }
  return { find, redact: async (text) => redactSecrets(text, await find(text)) };
}

/** Replaces just these secrets, which `find` gave for this text. Every line keeps its number. */
export function redactSecrets(text: string, secrets: Secret[]): string {
  let result = "";
  let done = 0;
  for (const { kind, start, end } of mergeMatches(secrets)) {
    // Indentation stays, so that a YAML block or a quotation goes on past the secret.
    const breaks = text.slice(start, end).match(/\r?\n[ \t>]*/g) ?? [];
    // Every ASCII bracket means something to Markdown or YAML, and a space would end a URL.
    result += `${text.slice(done, start)}‹redacted-${kind}›${breaks.join("")}`;
    done = end;
  }
  return result + text.slice(done);
}

function identify(text: string, matches: Match[]): Secret[] {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return matches.map(({ kind, start, end }) => {
    while (lineEnd !== -1 && lineEnd < start) {
      line += 1;
      lineEnd = text.indexOf("\n", lineEnd + 1);
    }
    const hash = createHash("sha256").update(text.slice(start, end)).digest("hex");
    return { kind, line, start, end, fingerprint: hash.slice(0, 12) };
  });
}
