import type { Element } from "domhandler";
import type { Losses } from "../losses.js";
import { outermost, textOf } from "../tree.js";

/**
 * Gives the words that stand for a drawing, apart from its text boxes, and counts what they do not convey.
 * `diagrams` holds the data of each SmartArt diagram by its relationship's id.
 */
export function describeDrawing(drawing: Element, diagrams: Map<string, Element>, losses: Losses): string {
  const words: (string | undefined)[] = [];
  const linesOf = (parent: Element | undefined) =>
    outermost(parent, "a:p").map((line) => outermost(line, "a:t").map(textOf).join(""));
  const isPart = ({ name }: Element) =>
    /:(?:txbxContent|docPr|relIds|chart|pic|imagedata|textpath|txBody|contentPart)$/.test(name);
  const parts = outermost(drawing, isPart);
  const isObject = drawing.name === "w:object";
  for (const part of parts) {
    const { name, attribs } = part;
    if (name.endsWith(":docPr")) words.push(attribs.descr || attribs.title);
    else if (name.endsWith(":textpath")) words.push(attribs.string);
    else if (name.endsWith(":txBody")) words.push(...linesOf(part));
    else if (name.endsWith(":chart")) losses.count("chart");
    else if (name.endsWith(":relIds")) {
      words.push(
        linesOf(diagrams.get(attribs["r:dm"] ?? ""))
          .filter(Boolean)
          .join("; "),
      );
      losses.count("SmartArt layout");
    } else if (name !== "w:txbxContent" && !isObject) losses.count("picture");
  }
  if (isObject) {
    const isEquation =
      outermost(drawing, ({ attribs }) => /^Equation\./.test(attribs.ProgID ?? "")).length > 0;
    losses.count(isEquation ? "embedded equation" : "embedded object");
  } else if (drawing.name === "w:drawing" && parts.every(({ name }) => name.endsWith(":docPr")))
    losses.count("shape");
  return words.filter(Boolean).join(": ");
}
