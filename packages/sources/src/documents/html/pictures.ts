import type { Element } from "domhandler";
import type { Losses } from "../losses.js";
import { classesOf, outermost, textOf } from "../tree.js";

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
  const isIcon = isSmall(element) || /^\p{Extended_Pictographic}\uFE0F?$/u.test(description);
  if (!isIcon) losses.count(/^(?:img|svg|canvas)$/.test(name) ? "picture" : "embedded object");
  return description;
}

const ICON_CLASS =
  /^(?:fa|bi|mdi|icon|octicon|glyphicon|lucide)-(?!(?:solid|regular|light|fw|lg|sm|xs|\dx)$)([a-z][\w-]*)$/;

/** Names the icons of a table cell that holds no words, since a tick or a cross is then the cell's value. */
export function describeIcons(cell: Element, losses: Losses): string {
  const nameOf = (element: Element) =>
    classesOf(element)
      .map((one) => ICON_CLASS.exec(one)?.[1])
      .find(Boolean);
  const icons = outermost(cell, (one) => nameOf(one) !== undefined || /^(?:i|img|svg)$/.test(one.name));
  // Editors leave empty italics behind, and a larger picture is counted as one already.
  const unnamed = icons.filter(
    (one) => !nameOf(one) && (one.name === "i" ? one.attribs.class : isSmall(one)),
  );
  losses.count("unnamed icon", unnamed.length);
  return icons
    .flatMap((one) => nameOf(one) ?? [])
    .map((name) => `(icon: ${name})`)
    .join(" ");
}

function isSmall({ attribs }: Element): boolean {
  const width = /^[\d.]+(?:px)?$/.test(attribs.width ?? "")
    ? attribs.width
    : (attribs.viewbox ?? attribs.viewBox)?.split(" ")[2];
  return Number.parseFloat(width ?? "") <= ICON_PIXELS;
}
