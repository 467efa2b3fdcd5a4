import { HarnessRequest, HarnessAdapter, HarnessReadiness, HarnessResult } from '@codealmanac/core';
import { Readable } from 'node:stream';

/** What a scenario builds its harness from. Each check has its own, and removes it afterwards. */
interface Stage {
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
type Scenario = (stage: Stage) => HarnessAdapter | Promise<HarnessAdapter>;
interface NotApplicable {
    /** Why not, such as "it starts no program". */
    notApplicable: string;
}
interface ConformanceSubject {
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
interface ConformanceCheck {
    name: string;
    /** Why the check does not apply. Its name says so too, and its `run` does nothing. */
    skip?: string;
    /** Rejects if the harness fails the check. */
    run(): Promise<void>;
}

/** What every harness must do, as checks for any test runner. */
declare function conformanceChecks(subject: ConformanceSubject): ConformanceCheck[];

interface FakeHarnessOptions {
    /** `fake` unless set. */
    name?: string;
    confined?: boolean;
    readiness?: HarnessReadiness;
    /** What each run writes: a map from a path, relative to `request.cwd`, to its content. */
    files?: Record<string, string>;
    /** Laid over a plain success. A function is called after `files` are written. */
    result?: Partial<HarnessResult> | ((request: HarnessRequest) => Partial<HarnessResult> | Promise<Partial<HarnessResult>>);
}
interface FakeHarness extends HarnessAdapter {
    /** Every request so far, oldest first. */
    readonly requests: readonly HarnessRequest[];
}
/** A harness for tests, which writes the files that it is given and starts no agent. */
declare function createFakeHarness(options?: FakeHarnessOptions): FakeHarness;

interface ProcessOptions {
    cwd?: string;
    /** Laid over our own environment. `undefined` removes a variable. */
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
interface ProcessOutcome {
    /**
     * - `exited`: by itself, with any exit code, or by someone else's signal
     * - `finished`: it stayed after `finish`, and was ended
     * - `aborted`: `signal` fired
     * - `output-limit`: it printed more than `maxOutputBytes`
     * - `missing`: there is no such program
     * - `unstartable`: there is one, but the system would not start it
     */
    status: "exited" | "finished" | "aborted" | "output-limit" | "missing" | "unstartable";
    /** How it ended, fit to show: "git exited with status 128". */
    message: string;
    exitCode?: number;
    signal?: string;
    stdout: string;
    /** The last 64 KiB. */
    stderr: string;
}

/**
 * Runs a program, with no shell, and settles once it and every process that it started are gone.
 * Whatever becomes of the program is an outcome; only an error from `onLine` or `input` rejects.
 */
declare function runProcess(command: string, args: readonly string[], options?: ProcessOptions): Promise<ProcessOutcome>;

export { type ConformanceCheck, type ConformanceSubject, type FakeHarness, type FakeHarnessOptions, type ProcessOptions, type ProcessOutcome, conformanceChecks, createFakeHarness, runProcess };
