import { type AnyNode, type Element, isCDATA, isTag, isText, type ParentNode } from "domhandler";

export const childElements = (parent: ParentNode | undefined): Element[] =>
  parent?.children.filter(isTag) ?? [];

/** The element at the end of a path of names, each of which is a child of the one before. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  let found = parent;
  for (const name of path) found = childElements(found).find((element) => element.name === name);
  return found;
}

/** The elements below `parent` that match, in document order. A match is not searched for further ones. */
export function outermost(
  parent: ParentNode | undefined,
  match: string | ((element: Element) => boolean),
): Element[] {
  const found: Element[] = [];
  const visit = (element: Element) => {
    if (typeof match === "string" ? element.name === match : match(element)) found.push(element);
    else childElements(element).forEach(visit);
  };
  childElements(parent).forEach(visit);
  return found;
}

export function textOf(node: AnyNode | undefined): string {
  if (!node) return "";
  if (isText(node)) return node.data;
  return isTag(node) || isCDATA(node) ? node.children.map(textOf).join("") : "";
}

export const classesOf = (element: Element): string[] => element.attribs.class?.split(/\s+/) ?? [];

export const hasClass = (element: Element, name: RegExp): boolean =>
  classesOf(element).some((one) => name.test(one));

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Writes an element around markup. Attributes that are undefined are left out. */
export function tag(
  name: string,
  content: string,
  attributes: Record<string, string | undefined> = {},
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${escapeXml(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}
