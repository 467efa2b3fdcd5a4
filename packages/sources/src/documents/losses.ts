import type { Warning } from "@codealmanac/core";
import { namesInBrief } from "../names-in-brief.js";

const NAMED_PAGES = 20;

/** Collects what a conversion could not keep, so that both the user and the agent are told. */
export function createLosses() {
  const counts = new Map<string, number>();
  const named = new Set<string>();
  const pages = new Map<string, Set<number>>();
  return {
    /** `noun` is singular, and takes an "s" in the plural. */
    count(noun: string, more = 1): void {
      if (more > 0) counts.set(noun, (counts.get(noun) ?? 0) + more);
    },
    name(what: string): void {
      named.add(what);
    },
    onPage(what: string, page: number): void {
      pages.set(what, (pages.get(what) ?? new Set<number>()).add(page));
    },
    list: (): string[] => [
      ...named,
      ...[...pages].map(([what, numbers]) => `${what} (${describePages([...numbers])})`),
      ...[...counts].map(([noun, count]) => `${count} ${noun}${count === 1 ? "" : "s"}`),
    ],
  };
}

export type Losses = ReturnType<typeof createLosses>;

function describePages(numbers: number[]): string {
  const listed = namesInBrief(numbers.map(String), { most: NAMED_PAGES, separator: ", " });
  return `${numbers.length === 1 ? "page" : "pages"} ${listed}`;
}

/** Warns the user of the losses, and returns the text with a last line that names them for the agent. */
export function reportLosses(
  label: string,
  text: string,
  losses: Losses,
  warn?: (warning: Warning) => void,
): string {
  const lost = losses.list().join("; ");
  if (lost === "") return `${text.trim()}\n`;
  warn?.({ code: "input-skipped", message: `left out of ${label}: ${lost}` });
  return `${text.trim()}\n\n(Left out when this document was converted to text: ${lost}.)\n`;
}
