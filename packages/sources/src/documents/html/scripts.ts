import type { Element } from "domhandler";
import { isOrdinalEnding, script } from "../math/notation.js";
import { textOf } from "../tree.js";
import type { Style } from "./styles.js";

export const scriptMarkOf = (styles: Set<Style>) =>
  styles.has("raised") ? "^" : styles.has("lowered") ? "_" : undefined;

/** Writes the `text` of a raised or lowered element with its mark. Gives undefined if it reads right without one. */
export function writeScript(element: Element, mark: "^" | "_", text: string): string | undefined {
  const following = /\s$/.test(text) ? "" : textOf(element.next ?? element.parent?.next ?? undefined);
  const written = script(mark, text, following);
  return written.startsWith(mark) && !isOrdinalEnding(textOf(element.prev ?? undefined), text)
    ? written
    : undefined;
}
