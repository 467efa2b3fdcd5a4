import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import type { Match } from "./match.js";

const RULE_PREFIX = "@secretlint/secretlint-rule-";

const SKIPPED_RULES = new Set([
  // A comment in the text must not switch detection off.
  "filter-comments",
  // It goes by the file's name, reads the file, and reports all of it.
  "gcp",
  // These report a whole URL, or only keys of some layouts. Our own rules cover them.
  "basicauth",
  "database-connection-string",
  "privatekey",
]);

// An account id is no secret, and the range given for a secret key starts at its label.
const SKIPPED_MESSAGES = new Set(["AWSAccountID", "AWSSecretAccessKey"]);

let preset: Promise<typeof import("@secretlint/secretlint-rule-preset-recommend")> | undefined;

/**
 * Runs secretlint's recommended rules without its engine, whose profiler keeps marks of
 * every call for ever, and whose time is quadratic in the number of findings.
 */
export async function findWithPreset(text: string): Promise<Match[]> {
  preset ??= import("@secretlint/secretlint-rule-preset-recommend");
  const source = createSource(text);
  const matches: Match[] = [];
  for (const rule of (await preset).rules) {
    const name = rule.meta.id.replace(RULE_PREFIX, "");
    if (SKIPPED_RULES.has(name)) continue;
    const context = createContext(name === "aws" ? "aws-key-id" : `${name}-token`, matches);
    await rule.create(context, { enableIDScanRule: true }).file?.(source);
  }
  return matches;
}

function createContext(kind: string, matches: Match[]): SecretLintRuleContext {
  return {
    sharedOptions: {},
    // The rules' own messages repeat the secret.
    createTranslator: () => (id) => ({ messageId: String(id), message: "", data: undefined }),
    report({ message, range: [start, end] }) {
      if (!SKIPPED_MESSAGES.has(message.messageId)) matches.push({ kind, start, end });
    },
    ignore: unsupported,
  };
}

function createSource(content: string): SecretLintSourceCode {
  return {
    content,
    contentType: "text",
    hasBOM: false,
    ext: ".txt",
    filePath: "text.txt",
    physicalFilePath: undefined,
    getFilePath: () => undefined,
    getPhysicalFilePath: () => undefined,
    rangeToLocation: unsupported,
    locationToRange: unsupported,
    positionToIndex: unsupported,
    indexToPosition: unsupported,
  };
}

function unsupported(): never {
  throw new Error("a secretlint rule used a feature that is meant for filter rules");
}
