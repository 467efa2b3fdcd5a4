import type { Element } from "domhandler";
import { child, childElements } from "../tree.js";
import { valueAt } from "./package.js";

/** Styles that are based on each other in a circle are followed only this far. */
const MAX_DEPTH = 12;

/** Gives a style and those that it is based on, nearest first. */
export type StyleChain = (id: string | undefined) => Element[];

export function readStyleChains(styles: Element | undefined): StyleChain {
  const byId = new Map(childElements(styles).map((style) => [style.attribs["w:styleId"], style]));
  byId.delete(undefined);
  return (id) => {
    const chain: Element[] = [];
    for (
      let style = byId.get(id);
      style && chain.length < MAX_DEPTH;
      style = byId.get(valueAt(style, "w:basedOn"))
    )
      chain.push(style);
    return chain;
  };
}

/** The property at `path` in the first of the runs, paragraphs and styles that sets it. */
export function inherited(holders: Element[], ...path: string[]): Element | undefined {
  for (const holder of holders) {
    const property = child(holder, ...path);
    if (property) return property;
  }
  return undefined;
}
