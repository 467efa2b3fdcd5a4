import type { Dialect } from "@codealmanac/wiki-format/links";
import type { Warning } from "../model/diagnostic.js";

/** The built-in harnesses. Any other string names a third party's. */
export const HarnessKind = {
  CLAUDE: "claude",
  VERBATIM: "verbatim",
  CODEX: "codex",
  GEMINI: "gemini",
  OPENCODE: "opencode",
} as const;
export type HarnessKind = (typeof HarnessKind)[keyof typeof HarnessKind];

/** Whether a harness can start a run now. If not, `message` says why and `hint` says what to do. */
export interface HarnessReadiness {
  ready: boolean;
  message: string;
  hint?: string;
}

/** Where a source came from, as an entry for a page's `sources` list. It never names a home folder. */
export interface SourceOrigin {
  /** Fit for `[@id]`. The same source gets the same id in every run. */
  id: string;
  /** `file` (with `path`, from the project root) or `manual` (with `title`), among others. */
  type: string;
  [key: string]: string;
}

/** Something for the agent to read, placed in the private copy. */
export interface HarnessSource {
  label: string;
  /** A readable UTF-8 file, relative to `cwd`. Pages cite `origin`, never this path. */
  path: string;
  origin?: SourceOrigin;
}

/** One piece of work for an agent. */
export interface HarnessRequest {
  /** The project root, inside the private copy. */
  cwd: string;
  /** Relative to `cwd`; the only place to write. */
  wikiDir: string;
  /** Relative to `cwd`. */
  pagesDir: string;
  /** Set when the wiki is a folder of someone else's, which gets only pages in its own style. */
  dialect?: Dialect;
  /** For such a folder: the `path` of each source of which an older version was written into `pages`. */
  revisions?: { path: string; pages: string[] }[];
  workflow: string;
  prompt: string;
  /** On a second attempt, what was wrong with the first. The prompt says it too. */
  repair?: {
    path: string;
    message: string;
    /** The file or folder that the page may not name, from the project root, if that is what was wrong. */
    target?: string;
  }[];
  sources: HarnessSource[];
  /**
   * Whether the file that an earlier run read, under this origin id and label, is certainly gone. It tells a renamed
   * file from a copy, which the private copy cannot do for a file that Git ignores or that lies elsewhere.
   */
  isSourceGone?: (earlier: { id: string; label: string }) => boolean;
  /** The deadline, or the user's cancel. */
  signal: AbortSignal;
  model?: string;
  maxCostUsd?: number;
  onProgress?: (message: string) => void;
  /** Variables to add to the environment of any process that the harness starts. */
  env?: Record<string, string>;
}

/** How the agent ended. */
export interface HarnessResult {
  status: "succeeded" | "failed" | "cancelled";
  /** The agent's last words, or why it failed. */
  output: string;
  /** Why the agent failed, where that is known. */
  reason?: "auth" | "rate-limit" | "budget";
  /** What the user can do about a failure. */
  hint?: string;
  /** Relative to `cwd`. Diagnostic: the run's own audit decides what changed. */
  changedFiles?: string[];
  costUsd?: number;
  /** Set it to false if none of the `tool-denied` warnings is about an edit, so that writing nothing was a choice. */
  editsDenied?: boolean;
  /** One with the code `needs-review` holds the run for the user. */
  warnings?: Warning[];
}

/** Drives one coding agent. docs/writing-a-harness.md has the whole contract. */
export interface HarnessAdapter {
  readonly contractVersion: 1;
  readonly name: string;
  /** The harness itself stops its agent from writing outside `request.cwd`. */
  readonly confined?: boolean;
  /** Says whether `run` could start, without calling a model. */
  check(): Promise<HarnessReadiness>;
  /** Has the agent do the work in `request.cwd`, and stops it when `request.signal` fires. */
  run(request: HarnessRequest): Promise<HarnessResult>;
}

/** Supplies harnesses on first use, beyond the adapters that were passed in. */
export interface HarnessLoader {
  /** The harnesses that it knows by name. Loading one runs no code but the loader's own. */
  readonly builtIn: readonly string[];
  /** `name` is a built-in name, a package name or a path. The caller validates the result. */
  load(name: string, context: { cwd: string; options: Record<string, unknown> }): Promise<unknown>;
}
