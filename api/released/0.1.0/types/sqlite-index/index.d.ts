import { Index } from '@codealmanac/core';

/** The index is disposable: a damaged file is replaced, and where none can be written, memory serves. */
declare function createSqliteIndex(): Index;

export { createSqliteIndex };
