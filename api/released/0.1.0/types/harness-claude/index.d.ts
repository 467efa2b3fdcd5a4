import { HarnessAdapter, HarnessReadiness, HarnessRequest, HarnessResult } from '@codealmanac/core';

interface ClaudeCliOptions {
    /** The program's name or path. `claude` unless set. */
    command?: string;
}
/** Runs the Claude Code CLI that the user has installed, on the login that they already have. */
declare class ClaudeCliHarnessAdapter implements HarnessAdapter {
    readonly contractVersion = 1;
    readonly name: "claude";
    readonly confined = true;
    private readonly command;
    constructor(options?: ClaudeCliOptions);
    check(): Promise<HarnessReadiness>;
    run(request: HarnessRequest): Promise<HarnessResult>;
    private ask;
}

declare function createHarness(options?: ClaudeCliOptions): ClaudeCliHarnessAdapter;

export { ClaudeCliHarnessAdapter, type ClaudeCliOptions, createHarness as default };
