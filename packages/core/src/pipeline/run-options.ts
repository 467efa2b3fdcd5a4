/** What every workflow takes. What is left out comes from the variables and the config files. */
export interface RunOptions {
  /** Any folder in the project. */
  cwd: string;
  /** A built-in name, the name of a wired adapter, a package name or a path. */
  harness?: string;
  /** The model that the agent uses. */
  model?: string;
  /** What the user wants from this run, in their own words. */
  guidance?: string;
  /** How long each call of the agent may take. */
  timeoutSeconds?: number;
  /** The most that the whole run may spend, if the harness reports its cost. */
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
  /** Cancels the run. Nothing is applied. */
  signal?: AbortSignal;
  /** Told what the run and its agent are doing. */
  onProgress?: (message: string) => void;
}
