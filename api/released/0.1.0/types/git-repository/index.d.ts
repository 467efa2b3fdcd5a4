import { Repository } from '@codealmanac/core';

/** Every read calls `locate`, so all that starts a process is loaded on first use. */
declare function createGitRepository(): Repository;

export { createGitRepository };
