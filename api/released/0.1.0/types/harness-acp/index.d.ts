import { HarnessAdapter } from '@codealmanac/core';

interface AcpOptions {
    /** Launch settings that make this agent ask before it writes. */
    preset?: "gemini" | "opencode";
    /** The harness's name. The preset's, or else the command's, unless set. */
    name?: string;
    /** The program's name or path. Required without a preset. */
    command?: string;
    /** They come before the preset's own. */
    args?: string[];
    env?: Record<string, string>;
}

/** Runs an agent that speaks the Agent Client Protocol. It is not `confined`: an agent may write without asking. */
declare function createHarness(options: AcpOptions): HarnessAdapter;

export { type AcpOptions, createHarness as default };
