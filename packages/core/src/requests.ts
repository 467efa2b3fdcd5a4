// Plain JavaScript callers get no help from the types, so each request's keys are checked as it comes in.
// This is not zod, because a search must not pay for loading it.

import type { Warning } from "./model/diagnostic.js";
import { AlmanacError } from "./model/errors.js";
import { nearNames } from "./model/spelling.js";
import type { RunOptions } from "./pipeline/run-options.js";

/** `text` and `list` must be there, as a string and as a list of strings. The method itself checks an `option`. */
type FieldKind = "text" | "list" | "option";

/** Every key of a request but `cwd`. The compiler keeps it in step with the request's type. */
export type RequestFields<Request> = Record<Exclude<keyof Request, "cwd">, FieldKind>;

export const AGENT_FIELDS = {
  harness: "option",
  model: "option",
  timeoutSeconds: "option",
  maxCostUsd: "option",
  signal: "option",
  onProgress: "option",
} as const;

export const BATCH_FIELDS = {
  ...AGENT_FIELDS,
  guidance: "option",
  dryRun: "option",
  commit: "option",
  wait: "option",
  allowSecrets: "option",
} as const;

export const RUN_FIELDS: RequestFields<RunOptions> = {
  ...BATCH_FIELDS,
  allowDirty: "option",
  strict: "option",
};

const folded = (key: string) => key.toLowerCase().replace(/[-_]/g, "");

/** Throws `usage` for a request that lacks a field or misspells one. Gives a warning for each unknown key. */
export function checkRequest(request: unknown, own: Record<string, FieldKind>): Warning[] {
  if (typeof request !== "object" || request === null) throw missing("cwd", "text");
  const fields: Record<string, FieldKind> = { cwd: "text", ...own };
  const warnings = Object.entries(request)
    .filter(([key, value]) => value !== undefined && !Object.hasOwn(fields, key))
    .map(([key]) => unknownOption(key, Object.keys(fields)));
  for (const [key, kind] of Object.entries(fields))
    if (!fits(Reflect.get(request, key), kind)) throw missing(key, kind);
  return warnings;
}

function fits(value: unknown, kind: FieldKind): boolean {
  if (kind === "list") return Array.isArray(value) && value.every((item) => typeof item === "string");
  return kind === "option" || typeof value === "string";
}

function missing(key: string, kind: FieldKind): AlmanacError {
  return new AlmanacError(
    "usage",
    `the request needs \`${key}\`, as ${kind === "list" ? "a list of strings" : "a string"}`,
    {
      hint: key === "cwd" ? 'Name any folder of the project, as in { cwd: "." }.' : undefined,
    },
  );
}

/** Ignoring `dryrun` would start a real run, so a key that is a real one but for its case is refused. */
function unknownOption(key: string, known: string[]): Warning {
  const meant = known.find((each) => folded(each) === folded(key));
  if (meant) {
    throw new AlmanacError("usage", `there is no option \`${key}\`, so nothing was done`, {
      hint: `Write it as \`${meant}\`.`,
    });
  }
  const [near] = nearNames(key, known);
  const advice = near ? `; did you mean \`${near}\`?` : "";
  return { code: "unknown-option", message: `\`${key}\` is not an option of this method${advice}` };
}
