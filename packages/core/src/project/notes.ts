import type { Layout } from "@codealmanac/wiki-format/links";

/** Notes are pages in a folder of their own, so that search finds them and their path says what they are. */
export const notesDir = ({ pagesDir }: Layout) => `${pagesDir}/unchecked-notes`;

export const isNotePath = (layout: Layout, path: string) => path.startsWith(`${notesDir(layout)}/`);
