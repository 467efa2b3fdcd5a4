const MB = 1024 * 1024;

/** Each is above real use. docs/runs.md lists them. */
export const LIMITS = {
  // Below the size of a page, so that any source can be filed as it is.
  sourceBytes: 3 * MB,
  documentBytes: 50 * MB,
  totalSourceBytes: 25 * MB,
  sourceCount: 1000,
  // `update` never cuts a note, so one must fit in a small batch.
  noteCharacters: 10_000,
  untrackedBytes: 50 * MB,
  outputFiles: 2000,
  outputBytes: 50 * MB,
  keepDays: 30,
  summaryCharacters: 20_000,
  logBytes: 2 * MB,
};

export const megabytes = (bytes: number) => `${Math.round((bytes / MB) * 10) / 10} MB`;
