import type { Element } from "domhandler";
import { listNumber } from "../list-numbers.js";
import { child, childElements } from "../tree.js";
import { valueAt } from "./package.js";

const TYPES: Record<string, string> = {
  lowerLetter: "a",
  upperLetter: "A",
  lowerRoman: "i",
  upperRoman: "I",
};
/** Bullets that are checkboxes, in Unicode and in Wingdings. */
const TICKED = /^[☑☒✅\uF0FD\uF0FE]$/;
const UNTICKED = /^[☐\uF06F\uF0A8]$/;

/** Gives the label that Word shows before the next paragraph of a list, such as "5." or "2.1", or none for a bullet. */
export type NextLabel = (listId: string | undefined, level: number) => string | undefined;

export function readNumbering(numbering: Element | undefined): NextLabel {
  const indexed = (parent: Element | undefined, name: string, key: string) =>
    new Map(
      childElements(parent)
        .filter((one) => one.name === name)
        .map((one) => [one.attribs[key], one]),
    );
  const lists = indexed(numbering, "w:num", "w:numId");
  const definitions = indexed(numbering, "w:abstractNum", "w:abstractNumId");
  // Lists with one definition continue each other's count, unless a list overrides its start.
  const counters = new Map<Element, number[]>();
  const started = new Set<string>();

  return (listId, level) => {
    const list = lists.get(listId);
    const definition = definitions.get(valueAt(list, "w:abstractNumId"));
    if (!definition || !(level >= 0 && level < 9)) return undefined;
    const overrides = indexed(list, "w:lvlOverride", "w:ilvl");
    const levels = indexed(definition, "w:lvl", "w:ilvl");
    const levelAt = (at: number) => child(overrides.get(String(at)), "w:lvl") ?? levels.get(String(at));
    const startOf = (at: number) => Number(valueAt(levelAt(at), "w:start") ?? 1);
    const pattern = valueAt(levelAt(level), "w:lvlText") ?? `%${level + 1}.`;
    if (valueAt(levelAt(level), "w:numFmt") === "bullet")
      return TICKED.test(pattern) ? "☒" : UNTICKED.test(pattern) ? "☐" : undefined;

    const counts = (counters.get(definition) ?? []).slice(0, level + 1);
    const restart = started.has(`${listId} ${level}`)
      ? undefined
      : valueAt(overrides.get(String(level)), "w:startOverride");
    started.add(`${listId} ${level}`);
    counts[level] = restart === undefined ? (counts[level] ?? startOf(level) - 1) + 1 : Number(restart);
    counters.set(definition, counts);
    return pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      return listNumber(counts[at] ?? startOf(at), TYPES[valueAt(levelAt(at), "w:numFmt") ?? ""]);
    });
  };
}
