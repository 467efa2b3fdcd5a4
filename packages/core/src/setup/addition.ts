import { AlmanacError } from "../errors.js";

/**
 * Something that setup puts into one file. Text is latin1, which carries any bytes through unchanged,
 * and undefined is no file. `remove` works from the text alone, so it works on any clone.
 */
export interface Addition {
  path: string;
  what: string;
  add(text: string | undefined): string;
  remove(text: string): string | undefined;
  /** Whether it is there, as we wrote it or as the user has changed it. */
  isIn(text: string): boolean;
}

export const lineEnding = (text = "") => /\r?\n/.exec(text)?.[0] ?? "\n";

export const refusal = (path: string, why: string) =>
  new AlmanacError("setup-refused", `${path} ${why}`, {
    hint: "Nothing was changed. Mend that file, then run setup again.",
    paths: [path],
  });
