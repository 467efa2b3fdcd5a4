/** The lines at the end of a path, as in `:3`, `:3-9` or `#L3-L9`. The groups are the first line and the last. */
export const LINE_RANGE = /(?::|#L)(\d{1,7})(?:-L?(\d{1,7}))?$/;

/** All that may follow a file's name to point into it: lines, or a line and a column, as in `:3:14`. */
export const PLACE_IN_FILE = /(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/;
