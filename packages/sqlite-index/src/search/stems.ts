import { stemmer } from "stemmer";

/** SQLite's own stemmer leaves a longer word as it is, and the library would take quadratic time over one. */
export const LONGEST_STEMMED = 64;

export const stemOf = (word: string) => (word.length > LONGEST_STEMMED ? word : stemmer(word));
