import type { Readable } from "node:stream";

export interface ProcessOptions {
  cwd?: string;
  /** Variables to lay over our own environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** All of stdin, or a stream to keep writing to while the program runs. */
  input?: string | Readable;
  signal?: AbortSignal;
  /**
   * Gets each line of stdout, which is then not kept. Call `finish` once the program has given its answer:
   * its stdin is closed, and it is ended unless it exits within `graceMs`.
   */
  onLine?: (line: string, finish: () => void) => void;
  /** The most stdout to hold: all of it, or one line with `onLine`. 64 MiB unless set. */
  maxOutputBytes?: number;
  /** How long SIGINT, and then SIGTERM, are given to work. 2,000 unless set. */
  graceMs?: number;
}

export interface ProcessOutcome {
  /**
   * Why the run of the program ended.
   * - `exited`: it ended by itself, with any exit code, or by someone else's signal
   * - `finished`: it stayed after `finish`, and was ended
   * - `aborted`: `signal` fired
   * - `output-limit`: it printed more than `maxOutputBytes`
   * - `missing`: there is no such program
   * - `unstartable`: there is one, but the system would not start it
   */
  status: "exited" | "finished" | "aborted" | "output-limit" | "missing" | "unstartable";
  /** How the program ended, fit to show: "git exited with status 128". */
  message: string;
  exitCode?: number;
  signal?: string;
  stdout: string;
  /** The last 64 KiB of stderr. */
  stderr: string;
}
