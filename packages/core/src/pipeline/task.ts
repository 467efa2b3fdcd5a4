import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import type { Warning } from "../model/run.js";
import type { HarnessSource } from "../ports/harness.js";
import type { WikiContents } from "../project/files/wiki-files.js";
import type { GitProject } from "../project/git-project.js";
import type { Source } from "./inputs/source.js";

/** What every workflow takes. What is left out comes from the variables and the config files. */
export interface RunOptions {
  cwd: string;
  /** A built-in name, the name of a wired adapter, a package name or a path. */
  harness?: string;
  model?: string;
  /** What the user wants from this run, in their own words. */
  guidance?: string;
  timeoutSeconds?: number;
  maxCostUsd?: number;
  /** Run although the wiki has uncommitted edits of the user's. */
  allowDirty?: boolean;
  /** Allow nothing uncommitted in the wiki, and no change outside it by anyone. */
  strict?: boolean;
  /** Keep the pages as a proposal. The agent runs, and is paid for, all the same. */
  dryRun?: boolean;
  /** Commit what codealmanac wrote, and nothing else. */
  commit?: boolean;
  /** Queue behind another run, and not fail as `locked`. */
  wait?: boolean;
  /** Fingerprints of what looks like a secret and is none. */
  allowSecrets?: string[];
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

/** What a prompt may draw on. */
export interface Briefing {
  project: GitProject;
  sources: HarnessSource[];
  /** The sources of which the wiki holds an older version. `previous` is a file with that version. */
  revisions: { path: string; previous?: string; pages: string[] }[];
  /** The wiki's README. */
  conventions: string;
  /** The topics in use, the commonest first. */
  topics: string[];
  corrections: { path: string; text: string }[];
  guidance?: string;
}

export interface Answer {
  /** All that the run has changed so far. */
  edits: Edit[];
  /** The text of the handover file, if the agent wrote it. */
  handover?: string;
}

export interface Question {
  /** The name of a file in the wiki's folder that the agent may write for us. It never lands. */
  handover?: string;
  /** Errors of the workflow's own. They go back to the agent with those of the check. */
  check?(answer: Answer): Problem[];
}

/** A workflow's hold on the private copy. All calls share one copy, one record and one cost limit. */
export interface WorkflowSession {
  briefing: Briefing;
  /** The pages and topics.yaml as the run found them. */
  baseline: WikiContents;
  /** The pages and topics.yaml as they are in the copy now. */
  wiki(): WikiContents;
  /** One call of the harness, with a deadline of its own, the audit, the check and at most one repair. */
  ask(prompt: string, question?: Question): Promise<Answer>;
  /** Edits of our own. They are checked and applied like the agent's. */
  write(edits: Pick<Edit, "path" | "after">[]): Promise<void>;
  /** Saves `notes` (JSON) with the draft as it stands, for `resumable`. */
  note(notes: unknown): void;
  say(message: string): Promise<void>;
  warn(warning: Warning): void;
}

/** What sets one workflow apart from another. The rest is the pipeline's. */
export interface Task {
  workflow: string;
  inputs: string[];
  sources: Source[];
  warnings: Warning[];
  /**
   * Set where sources are remembered from run to run. If true, those that the wiki has as they are are
   * left out, and with none left there is nothing to do.
   */
  skipKnown?: boolean;
  /** The texts of the corrections that the user makes with this run. */
  corrections?: string[];
  /** The bytes of conversations that the sources were read from. */
  spans?: { conversation: string; from: number; to: number; more: boolean }[];
  /** `conduct` only writes, so no agent need be ready. */
  withoutHarness?: boolean;
  /** JSON for the run's `details`. */
  details?: Record<string, unknown>;
  /** More details, once the run has landed. */
  afterwards?(): Promise<Record<string, unknown>>;
  /** Absent when there is nothing to do: the run is then recorded as done, and no harness is asked. */
  conduct?(session: WorkflowSession): Promise<void>;
}
