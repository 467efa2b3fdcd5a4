import { stripVTControlCharacters } from "node:util";

/** Text from the agent as one short line that cannot drive a terminal. */
export function oneLine(text: string, length: number): string {
  const line = stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
