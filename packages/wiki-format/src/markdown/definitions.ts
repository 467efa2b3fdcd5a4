// Link definitions, `[label]: target "title"`, and the links that use them.
import { definitionDestination, matchAt, type TargetSpan } from "./destination.js";

/** Whether the page has a link definition with this label. */
export type IsDefined = (label: string) => boolean;

export interface Definition extends TargetSpan {
  label: string;
}

const LABEL = /\[(?:[^[\]\\]|\\.){0,999}\]/sy;
const INDENT = /[ \t]*/y;

/** The text between the brackets that start at the offset `at`, if it can be a label. */
export const labelAt = (text: string, at: number) => matchAt(LABEL, text, at)?.slice(1, -1);

/** The definitions that open a paragraph. `[^1]: note` is a footnote, and none of them. */
export function definitionsIn(paragraph: string): Definition[] {
  const found: Definition[] = [];
  for (let at = 0; ; ) {
    at += matchAt(INDENT, paragraph, at)?.length ?? 0;
    const label = labelAt(paragraph, at) ?? "";
    const colon = at + label.length + 2;
    if (paragraph[colon] !== ":" || label.trim() === "" || label.startsWith("^")) return found;
    const target = definitionDestination(paragraph, colon + 1);
    if (!target) return found;
    found.push({ ...target, label });
    at = target.next;
  }
}

/** A paragraph's text from the end of the link definitions that open it. */
export const withoutDefinitions = (text: string) => text.slice(definitionsIn(text).at(-1)?.next ?? 0);

/** Labels match in any case, and with any white space. */
export function labelTest(definitions: Definition[]): IsDefined {
  const keyOf = (label: string) => label.trim().replace(/\s+/g, " ").toLowerCase().toUpperCase();
  const keys = new Set(definitions.map(({ label }) => keyOf(label)));
  return (label) => keys.size > 0 && keys.has(keyOf(label));
}

/** The end of `[text][label]`, `[label][]` or `[label]`, whose first brackets are at `open` and `close`. */
export function referenceEnd(
  text: string,
  open: number,
  close: number,
  isDefined: IsDefined,
): number | undefined {
  const second = labelAt(text, close + 1);
  const end = close + 1 + (second === undefined ? 0 : second.length + 2);
  if (second) return isDefined(second) ? end : undefined;
  const first = labelAt(text, open);
  return first?.length === close - open - 1 && isDefined(first) ? end : undefined;
}
