import type { HarnessAdapter, HarnessRequest } from "@codealmanac/core";

/** What a scenario builds its harness from. Each check has its own, and removes it afterwards. */
export interface Stage {
  /** What the harness will be asked: to ingest one note, in a scratch Git repository. A scenario may change it. */
  request: Omit<HarnessRequest, "signal">;
  /** Writes a CommonJS script as an executable file, and returns its path. */
  program(source: string): string;
  /** A path at which there is nothing. */
  missingProgram: string;
  /** Where the agent of `recording` writes the prompt that it got. */
  promptFile: string;
  /** A JavaScript statement for the agent of `hanging`: it starts a child, notes both pids and stays. */
  hang: string;
}

export type Scenario = (stage: Stage) => HarnessAdapter | Promise<HarnessAdapter>;

export interface NotApplicable {
  /** Why not, such as "it starts no program". */
  notApplicable: string;
}

export interface ConformanceSubject {
  /** It is ready, and its run succeeds. */
  working: Scenario;
  /** Its program is not installed. */
  missing: Scenario | NotApplicable;
  /** Its agent writes the prompt to `stage.promptFile`, and succeeds. */
  recording: Scenario | NotApplicable;
  /** Its agent runs `stage.hang` and never answers. */
  hanging: Scenario | NotApplicable;
  /** Its work fails. */
  failing: Scenario | NotApplicable;
  /** How long a cancel may take. 10,000 unless set. */
  cancelMs?: number;
  /** How long any other answer may take. 30,000 unless set. */
  answerMs?: number;
}

export interface ConformanceCheck {
  name: string;
  /** Why the check does not apply. Its name says so too, and its `run` does nothing. */
  skip?: string;
  /** Rejects if the harness fails the check. */
  run(): Promise<void>;
}
