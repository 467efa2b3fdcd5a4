import type { HarnessSource } from "../ports/harness.js";
import type { GitProject } from "../project/git-project.js";
import type { Source } from "../sources/source.js";
import type { Warning } from "./run.js";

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
  /** The wiki's README. */
  conventions: string;
  /** The topics in use, the commonest first. */
  topics: string[];
  guidance?: string;
}

/** What sets one workflow apart from another. The rest is the pipeline's. */
export interface Task {
  workflow: string;
  inputs: string[];
  sources: Source[];
  warnings: Warning[];
  prompt(briefing: Briefing): Promise<string>;
}
