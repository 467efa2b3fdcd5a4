import { HarnessAdapter } from '@codealmanac/core';

/** Files each source as a page, with no model. It has no options; the parameter is the loader's contract. */
declare function createVerbatimHarness(_options?: Record<string, unknown>): HarnessAdapter;

export { createVerbatimHarness, createVerbatimHarness as default };
