import { AlmanacError, hasCode, messageOf } from "./errors.js";
import type { Run } from "./run.js";

/** An error that leaves sound pages waiting for the user's decision. */
export class Hold extends Error {
  constructor(readonly reason: AlmanacError) {
    super(reason.message);
  }
}

/** Sets the run's status and error from what was thrown, and gives back the underlying cause. */
export function endWith(run: Run, thrown: unknown): unknown {
  const cause = thrown instanceof Hold ? thrown.reason : thrown;
  const { code, message, hint, paths } = cause instanceof AlmanacError ? cause : foreign(cause);
  run.status = thrown instanceof Hold ? "proposed" : code === "cancelled" ? "cancelled" : "failed";
  run.error = {
    code,
    message,
    hint: [hint, hint?.includes("runs apply") ? undefined : nextStep(run, code)].filter(Boolean).join("\n"),
    paths,
  };
  return cause;
}

function foreign(cause: unknown): AlmanacError {
  if (!hasCode(cause, "ENOSPC", "EDQUOT")) return new AlmanacError("unexpected", messageOf(cause));
  return new AlmanacError("file-system", `the disk is full, so nothing was applied: ${messageOf(cause)}`, {
    hint: "Free some space.",
  });
}

export function nextStep({ id, status, changes }: Run, code?: string): string | undefined {
  if (changes.length === 0) return undefined;
  const flags = (status === "proposed" ? "" : " --force") + (code === "invalid-pages" ? " --skip PATH" : "");
  return `Review its pages with \`codealmanac runs diff ${id}\`, then \`runs apply ${id}${flags}\` or \`runs discard ${id}\`.`;
}

/** A run with an error rejects; any other resolves. */
export function report(run: Run, cause?: unknown): Run {
  if (!run.error) return run;
  const { code, message, hint, paths } = run.error;
  throw new AlmanacError(code, message, { hint, paths, run, cause });
}
