import { HarnessAdapter } from '@codealmanac/core';

type ConfigValue = string | number | boolean | ConfigValue[] | {
    [key: string]: ConfigValue;
};
interface CodexOptions {
    /** The program's name or path. `codex` unless set. */
    command?: string;
    /** Keeps the user's `config.toml`, which is where a custom provider is defined. */
    userConfig?: boolean;
    /** More Codex settings, by dotted key. Each is passed with `-c`. */
    config?: Record<string, ConfigValue>;
}

/** Runs the Codex CLI that the user has installed, on the login that they already have. */
declare function createHarness(options?: CodexOptions): HarnessAdapter;

export { type CodexOptions, createHarness as default };
