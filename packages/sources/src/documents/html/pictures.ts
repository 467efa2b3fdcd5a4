import type { Element } from "domhandler";
import type { Losses } from "../losses.js";
import { outermost, textOf } from "../tree.js";

const ICON_PIXELS = 48;

/** The words that stand for a picture or an embedded object, and undefined for any other element. */
export function describePicture(element: Element, losses: Losses): string | undefined {
  const { name, attribs } = element;
  if (!/^(?:img|svg|canvas|iframe|object|embed|video|audio)$/.test(name)) return undefined;
  const labels = outermost(element, (one) => /^(?:title|text|foreignobject)$/i.test(one.name)).map((one) =>
    textOf(one).trim(),
  );
  const description =
    attribs.alt || attribs["aria-label"] || labels.filter(Boolean).join(", ") || attribs.title || "";
  const width = /^[\d.]+(?:px)?$/.test(attribs.width ?? "")
    ? attribs.width
    : (attribs.viewbox ?? attribs.viewBox)?.split(" ")[2];
  const isIcon =
    Number.parseFloat(width ?? "") <= ICON_PIXELS || /^\p{Extended_Pictographic}\uFE0F?$/u.test(description);
  if (!isIcon) losses.count(/^(?:img|svg|canvas)$/.test(name) ? "picture" : "embedded object");
  return description;
}
