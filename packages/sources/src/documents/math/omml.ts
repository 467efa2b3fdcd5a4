import type { Element } from "domhandler";
import { child, childElements, textOf } from "../tree.js";
import { finish, fraction, grouped, matrix, root, scripts } from "./notation.js";

/** Writes one of Word's equations (an `m:oMath` element) in one-line notation. */
export const readOmml = (math: Element): string => finish(write(math));

function write(element: Element | undefined): string {
  if (!element || element.name.endsWith("Pr")) return "";
  const part = (name: string) => write(child(element, `m:${name}`));
  const all = (parent: Element, name: string) => childElements(parent).filter((one) => one.name === name);
  const property = (name: string) => child(element, `${element.name}Pr`, `m:${name}`)?.attribs["m:val"];
  switch (element.name) {
    case "m:t":
    case "w:t":
      // The invisible sign of a function's application keeps "sin x" from becoming "sinx".
      return textOf(element).replace(/^(?:sin|cos|tan|log|ln|exp|max|min|lim)$/, "$&\u2061");
    case "w:del":
      return "";
    case "m:sSup":
    case "m:sSub":
    case "m:sSubSup":
      return scripts(part("e"), part("sub"), part("sup"));
    case "m:sPre":
      return scripts("", part("sub"), part("sup")) + part("e");
    case "m:limLow":
      return scripts(part("e"), part("lim"), "");
    case "m:limUpp":
      return scripts(part("e"), "", part("lim"));
    case "m:f":
      return property("type") === "noBar"
        ? matrix([[part("num")], [part("den")]])
        : fraction(part("num"), part("den"));
    case "m:rad":
      return root(part("e"), part("deg"));
    case "m:nary":
      return `${scripts(property("chr") ?? "∫", part("sub"), part("sup"))} ${part("e")}`;
    case "m:d":
      return (
        (property("begChr") ?? "(") +
        all(element, "m:e")
          .map(write)
          .join(property("sepChr") ?? "|") +
        (property("endChr") ?? ")")
      );
    case "m:func":
      return `${part("fName")} ${grouped(part("e"))}`;
    case "m:acc":
      return grouped(part("e")) + (property("chr") ?? "\u0302");
    case "m:bar":
      return `${property("pos") === "top" ? "overline" : "underline"}(${part("e")})`;
    case "m:m":
      return matrix(all(element, "m:mr").map((row) => all(row, "m:e").map(write)));
    case "m:eqArr":
      return all(element, "m:e").map(write).join("; ");
    default:
      return childElements(element).map(write).join("");
  }
}
