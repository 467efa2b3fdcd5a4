import type { Element } from "domhandler";
import { childElements, outermost, textOf } from "../tree.js";
import { finish, fraction, matrix, root, scripts } from "./notation.js";

export const localName = (element: Element): string => element.name.slice(element.name.indexOf(":") + 1);

/** Writes a `math` element as the TeX that it was made from, or else in one-line notation. */
export function readMathml(math: Element): string {
  const [annotation] = outermost(math, ({ attribs }) =>
    /^(?:application\/x-(?:la)?tex|(?:la)?tex)$/i.test(attribs.encoding ?? ""),
  );
  const tex = textOf(annotation).trim();
  return tex ? `$${tex}$` : finish(write(math));
}

function write(element: Element): string {
  const name = localName(element);
  const children = childElements(element);
  if (/^(?:annotation|annotation-xml|mphantom)$/.test(name)) return "";
  if (name === "mspace") return " ";
  if (name === "mtext") return ` ${textOf(element)} `;
  if (children.length === 0) return textOf(element).trim();
  if (name === "mtable") return matrix(children.map((row) => childElements(row).map(write)));
  const parts = children.map(write);
  const [first = "", second = "", third = ""] = parts;
  const { open = "(", close = ")", separators = ",", linethickness = "1", notation = "" } = element.attribs;
  const isName = children[0] !== undefined && /^(?:mi|mo|mtext)$/.test(localName(children[0]));
  switch (name) {
    case "msup":
    case "mover":
      return scripts(first, "", second, isName);
    case "msub":
    case "munder":
    case "msubsup":
    case "munderover":
      return scripts(first, second, third, isName);
    case "mfrac":
      return Number.parseFloat(linethickness) === 0 ? matrix([[first], [second]]) : fraction(first, second);
    case "msqrt":
      return root(parts.join(""));
    case "mroot":
      return root(first, second);
    case "mfenced":
      return open + parts.join(separators.trim().charAt(0)) + close;
    case "menclose":
      return notation.includes("strike") ? `~~${parts.join("")}~~` : parts.join("");
    case "mmultiscripts":
      return withMultiscripts(
        parts,
        children.findIndex((one) => localName(one) === "mprescripts"),
      );
    default:
      return parts.join("");
  }
}

/** The base is followed by pairs of a lower and an upper script. Those after `divider` stand before the base. */
function withMultiscripts([base = "", ...rest]: string[], divider: number): string {
  const pairs = (list: string[]) =>
    list.map((part, at) => (at % 2 ? "" : scripts("", part, list[at + 1] ?? ""))).join("");
  return divider < 0
    ? base + pairs(rest)
    : pairs(rest.slice(divider)) + base + pairs(rest.slice(0, divider - 1));
}
