import { redactSecrets, type SecretGuard } from "@codealmanac/secrets";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { problemsError } from "../model/problems.js";
import type { Run, Warning } from "../model/run.js";
import type { Source } from "./inputs/source.js";
import type { Task } from "./task.js";

const MOST_NAMED = 10;

/** Bytes that are not text may still hold a token. */
export const textIn = (bytes: Buffer | undefined) =>
  bytes ? (decodeText(bytes)?.text ?? bytes.toString("latin1")) : "";

/** The task as the agent, the log and the record may see it. */
export async function redactTask(guard: SecretGuard, task: Task): Promise<Task> {
  const warnings = [...task.warnings];
  const sources: Source[] = [];
  for (const source of task.sources) {
    const label = await guard.redact(source.label);
    const origin = { ...source.origin };
    for (const [key, value] of Object.entries(origin)) origin[key] = await guard.redact(value);
    const secrets = await guard.find(source.text);
    sources.push({ ...source, label, origin, text: redactSecrets(source.text, secrets) });
    if (secrets.length === 0) continue;
    const named = secrets
      .slice(0, MOST_NAMED)
      .map((each) => `line ${each.line} (${each.kind}, ${each.fingerprint})`);
    const more = secrets.length > MOST_NAMED ? ` and ${secrets.length - MOST_NAMED} more` : "";
    warnings.push({ code: "secret-redacted", message: `redacted from ${label}: ${named.join(", ")}${more}` });
  }
  return { ...task, sources, warnings, inputs: await Promise.all(task.inputs.map(guard.redact)) };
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

/** Warnings and errors quote agents, programs and pages, and any of them may repeat a secret. */
export async function redactReport(guard: SecretGuard, run: Run): Promise<void> {
  const redactWarning = async ({ code, message }: Warning) => ({
    code,
    message: await guard.redact(message),
  });
  const distinct = new Map(run.warnings.map((warning) => [warning.message, warning]));
  run.warnings = await Promise.all([...distinct.values()].map(redactWarning));
  if (!run.error) return;
  const { hint, paths } = run.error;
  run.error = {
    ...(await redactWarning(run.error)),
    ...(hint && { hint: await guard.redact(hint) }),
    ...(paths && { paths: await Promise.all(paths.map(guard.redact)) }),
  };
}
