export interface Problem {
  code: string;
  /** From the project root. */
  path: string;
  line?: number;
  message: string;
}
