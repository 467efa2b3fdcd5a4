import type { ErrorCode, ProblemCode, WarningCode } from "./codes.js";

/** Something to tell the user. Programs go by `code`; the wording of `message` may change in any release. */
export interface Diagnostic<Code extends string> {
  code: Code;
  message: string;
}

/** A diagnostic that stopped nothing. */
export interface Warning extends Diagnostic<WarningCode> {}

/** A diagnostic about one file. */
export interface Problem<Code extends string = ProblemCode> extends Diagnostic<Code> {
  /** From the project root. */
  path: string;
  /** The line in that file, counted from 1. */
  line?: number;
  /** The file or folder that the page may not name, from the project root, if that is the problem. */
  target?: string;
}

/** An error as plain data, as run records and `--json` hold it. */
export interface ErrorData extends Diagnostic<ErrorCode> {
  /** What the user can do about it. */
  hint?: string;
  paths?: string[];
}
