import { stripVTControlCharacters } from "node:util";
import type { ProcessOutcome } from "@codealmanac/harness-kit";

/** Fits text from Codex on one line, with nothing that a terminal would obey. */
export function brief(text: string, most = 400): string {
  const words = stripVTControlCharacters(text).split(/[\s\p{Cc}\p{Bidi_Control}]+/u);
  const characters = [...words.join(" ").trim()];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}

/** How a process ended, and the last of what it complained of. */
export function describeEnd({ message, stderr }: ProcessOutcome): string {
  const complaint = brief(stderr.trim().slice(-400));
  return complaint ? `${message}: ${complaint}` : message;
}
