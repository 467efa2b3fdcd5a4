import type { Problem } from "./diagnostic.js";
import { AlmanacError } from "./errors.js";
import type { Warning } from "./run.js";

const MOST_LISTED = 30;

export const describeProblem = ({ path, line, message }: Problem) =>
  `${path}${line ? `:${line}` : ""}: ${message}`;

export function problemsError(code: string, what: string, problems: Problem[], hint?: string): AlmanacError {
  const lines = problems.slice(0, MOST_LISTED).map(describeProblem);
  if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more`);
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
