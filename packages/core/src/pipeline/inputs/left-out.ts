import type { Warning } from "../../model/diagnostic.js";
import { abridged } from "../../model/lists.js";

/** A file of a folder or glob that is no source. */
export interface LeftOutFile {
  /** The same for all files that are left out for one reason. */
  reason: string;
  message: string;
}

const MOST_FOR_A_REASON = 10;

/** Some of these formats are text, and would otherwise be read as notes. */
const PICTURE =
  /\.(?:svg|png|jpe?g|gif|webp|avif|bmp|ico|tiff?|heic|eps|xpm|p[bgp]m|drawio|excalidraw(?:\.md)?)$/i;

export const isPicture = (path: string) => PICTURE.test(path);

export const leftOut = (label: string, reason: string): LeftOutFile => ({
  reason,
  message: `${label} is ${reason}`,
});

/** Each reason is abridged by itself, so that a hundred pictures do not hide one lock file. */
export function describeLeftOut(files: LeftOutFile[]): string {
  const byReason = new Map(files.map(({ reason }): [string, string[]] => [reason, []]));
  for (const { reason, message } of files) byReason.get(reason)?.push(message);
  return [...byReason.values()].flatMap((messages) => abridged(messages, MOST_FOR_A_REASON)).join("; ");
}

export function leftOutWarnings(files: LeftOutFile[]): Warning[] {
  return files.length === 0
    ? []
    : [{ code: "input-skipped", message: `left out: ${describeLeftOut(files)}` }];
}
