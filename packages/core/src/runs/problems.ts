import type { Problem } from "../check/check.js";
import { AlmanacError } from "../errors.js";

const MOST_LISTED = 30;

export const describeProblem = ({ path, line, message }: Problem) =>
  `${path}${line ? `:${line}` : ""}: ${message}`;

export function problemsError(code: string, what: string, problems: Problem[], hint?: string): AlmanacError {
  const lines = problems.slice(0, MOST_LISTED).map(describeProblem);
  if (problems.length > MOST_LISTED) lines.push(`and ${problems.length - MOST_LISTED} more`);
  const paths = [...new Set(problems.map(({ path }) => path))];
  return new AlmanacError(code, [`${what}, so nothing was applied`, ...lines].join("\n  "), { hint, paths });
}
