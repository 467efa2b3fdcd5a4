import { SourceReader } from '@codealmanac/core';

declare function createSourceReaders(): SourceReader[];

export { createSourceReaders };
