import type { ErrorCode } from "./codes.js";
import type { Problem, Warning } from "./diagnostic.js";
import { AlmanacError } from "./errors.js";
import { abridged } from "./lists.js";

const MOST_LISTED = 30;

export const describeProblem = ({ path, line, message }: Problem) =>
  `${path}${line ? `:${line}` : ""}: ${message}`;

export function problemsError(
  code: ErrorCode,
  what: string,
  problems: Problem[],
  hint?: string,
): AlmanacError {
  const lines = abridged(problems.map(describeProblem), MOST_LISTED);
  const paths = [...new Set(problems.map(({ path }) => path))];
  return new AlmanacError(code, [`${what}, so nothing was applied`, ...lines].join("\n  "), { hint, paths });
}

export const reviewWarnings = (review: Problem[]): Warning[] =>
  review.map((problem) => ({ code: "needs-review", message: describeProblem(problem) }));

/** The reasons themselves are the run's warnings. */
export const reviewError = (review: Problem[], hint?: string) =>
  new AlmanacError("needs-review", "these changes need a person's review, so nothing was applied", {
    hint,
    paths: [...new Set(review.map(({ path }) => path))],
  });
