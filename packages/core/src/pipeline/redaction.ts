import { redactSecrets, type SecretGuard } from "@codealmanac/secrets";
import { type Fields, isFields } from "@codealmanac/wiki-format";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { shortList } from "../model/lists.js";
import { problemsError } from "../model/problems.js";
import type { Source } from "./inputs/source.js";
import type { BuiltInTask, PreparedTask } from "./workflow.js";

const MOST_NAMED = 10;

/** Bytes that are not text may still hold a token. */
export const textIn = (bytes: Buffer | undefined) =>
  bytes ? (decodeText(bytes)?.text ?? bytes.toString("latin1")) : "";

/** The task as the agent, the log and the record may see it. */
export async function redactTask(guard: SecretGuard, task: BuiltInTask): Promise<PreparedTask> {
  const warnings = [...(task.warnings ?? [])];
  const sources: Source[] = [];
  for (const source of task.sources ?? []) {
    const label = await guard.redact(source.label);
    const origin = { ...source.origin };
    for (const [key, value] of Object.entries(origin)) origin[key] = await guard.redact(value);
    const secrets = await guard.find(source.text);
    sources.push({ ...source, label, origin, text: redactSecrets(source.text, secrets) });
    if (secrets.length === 0) continue;
    const named = secrets.map((each) => `line ${each.line} (${each.kind}, ${each.fingerprint})`);
    warnings.push({
      code: "secret-redacted",
      message: `redacted from ${label}: ${shortList(named, MOST_NAMED)}`,
    });
  }
  const inputs = await Promise.all((task.inputs ?? []).map(guard.redact));
  return {
    ...task,
    sources,
    warnings,
    inputs,
    details: task.details && (await redactDetails(guard, task.details)),
  };
}

/** The edits without the secrets that they add, and where those were. A page's old secrets are not the run's. */
export async function redactEdits(
  guard: SecretGuard,
  edits: Edit[],
): Promise<{ edits: Edit[]; found: Problem[] }> {
  const old = new Set<string>();
  for (const { before } of edits)
    for (const secret of await guard.find(textIn(before))) old.add(secret.fingerprint);
  const clean: Edit[] = [];
  const found: Problem[] = [];
  for (const edit of edits) {
    const path = edit.before ? edit.path : await guard.redact(edit.path);
    if (path !== edit.path)
      found.push({ code: "secret-found", path, message: "the file's name holds a secret" });
    const text = textIn(edit.after);
    const added = (await guard.find(text)).filter(({ fingerprint }) => !old.has(fingerprint));
    clean.push({
      ...edit,
      path,
      after: added.length > 0 ? Buffer.from(redactSecrets(text, added)) : edit.after,
    });
    for (const { line, kind, fingerprint } of added) {
      found.push({ code: "secret-found", path, line, message: `${kind}, fingerprint ${fingerprint}` });
    }
  }
  return { edits: clean, found };
}

export const secretsError = (found: Problem[]) =>
  problemsError(
    "secret-found",
    "the agent put a secret in a page",
    found,
    "The run keeps its pages with the secret redacted. If it is none, run again with --allow-secret FINGERPRINT.",
  );

/** A run's `details` as JSON, with every text in them redacted. */
export async function redactDetails(guard: SecretGuard, details: Record<string, unknown>): Promise<Fields> {
  const redactValue = async (value: unknown): Promise<unknown> => {
    if (typeof value === "string") return guard.redact(value);
    if (Array.isArray(value)) return Promise.all(value.map(redactValue));
    return isFields(value) ? redactFields(value) : value;
  };
  const redactFields = async (fields: Fields) => {
    const entries = Object.entries(fields).map(async ([key, value]) => [
      await guard.redact(key),
      await redactValue(value),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  };
  return redactFields(JSON.parse(JSON.stringify(details)));
}
