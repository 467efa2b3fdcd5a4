import { redactJson, redactSecrets, type Secret, type SecretGuard } from "@codealmanac/secrets";
import { type Fields, isFields } from "@codealmanac/wiki-format";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem, Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { shortList } from "../model/lists.js";
import { problemsError } from "../model/problems.js";
import { redactFailure } from "../project/store/run-editor.js";
import { type Source, sourceId } from "./inputs/source.js";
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
    // An id repeats the start of a file's name, in a spelling that no rule knows.
    if (label !== source.label) origin.id = sourceId(label, source.origin.id);
    const secrets = await guard.find(source.text);
    sources.push({ ...source, label, origin, text: redactSecrets(source.text, secrets) });
    if (secrets.length > 0) warnings.push(redactedWarning(label, secrets));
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

export function redactedWarning(label: string, secrets: Secret[]): Warning {
  const named = secrets.map((each) => `line ${each.line} (${each.kind}, ${each.fingerprint})`);
  return { code: "secret-redacted", message: `redacted from ${label}: ${shortList(named, MOST_NAMED)}` };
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
  const redacted = await redactJson(guard, details);
  return isFields(redacted) ? redacted : {};
}

/** The failure to read an input, whose message may repeat an address or what a reader was told. */
export async function redactInputError(guard: SecretGuard, error: unknown): Promise<unknown> {
  if (!(error instanceof AlmanacError)) return error;
  const { code, message, hint, paths } = error;
  if ((await guard.find([message, hint, ...(paths ?? [])].join("\n"))).length === 0) return error;
  // The cause is left out, since it holds the same words.
  const redacted = await redactFailure({ code, message, hint, paths }, guard.redact);
  return new AlmanacError(code, redacted.message, redacted);
}

/** The record of an earlier run may hold a secret that was allowed then, or not yet known for one. */
export async function redactEarlierVersions(guard: SecretGuard, task: PreparedTask): Promise<PreparedTask> {
  const sources: Source[] = [];
  for (const source of task.sources) {
    const { revises } = source;
    sources.push(
      revises?.text ? { ...source, revises: { ...revises, text: await guard.redact(revises.text) } } : source,
    );
  }
  return { ...task, sources };
}
