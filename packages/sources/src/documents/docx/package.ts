import { posix } from "node:path";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Element } from "domhandler";
import { parseDocument } from "htmlparser2";
import type JSZip from "jszip";
import { child, childElements } from "../tree.js";

/** The prefixes that Word uses, by the end of the namespace's address. Other programs may choose others. */
const PREFIXES: [RegExp, string][] = [
  [/\/wordprocessingml\/(?:2006\/)?main$/, "w"],
  [/\/officeDocument\/(?:2006\/)?math$/, "m"],
  [/\/officeDocument\/(?:2006\/)?relationships$/, "r"],
  [/\/drawingml\/(?:2006\/)?main$/, "a"],
  [/\/wordprocessingDrawing$/, "wp"],
  [/\/markup-compatibility\/2006$/, "mc"],
];

export interface Relationship {
  id: string;
  /** The last word of the type's address, such as "footnotes". */
  type: string;
  path: string;
}

/** The root element of a part of the file, with Word's prefixes. */
export async function readPart(zip: JSZip, path: string | undefined): Promise<Element | undefined> {
  const bytes = path === undefined ? undefined : await zip.file(path)?.async("uint8array");
  const [root] = childElements(parseDocument((bytes && decodeText(bytes)?.text) ?? "", { xmlMode: true }));
  const renamed = new Map<string, string>();
  for (const [name, address] of Object.entries(root?.attribs ?? {})) {
    const prefix = PREFIXES.find(([pattern]) => pattern.test(address))?.[1];
    if (prefix && name.startsWith("xmlns:") && name !== `xmlns:${prefix}`)
      renamed.set(name.slice("xmlns:".length), prefix);
  }
  if (root && renamed.size > 0) renamePrefixes(root, renamed);
  return root;
}

function renamePrefixes(element: Element, renamed: Map<string, string>): void {
  const rename = (name: string) =>
    name.replace(/^[^:]+(?=:)|(?<=^xmlns:).+/g, (prefix) => renamed.get(prefix) ?? prefix);
  element.name = rename(element.name);
  element.attribs = Object.fromEntries(
    Object.entries(element.attribs).map(([name, value]) => [rename(name), value]),
  );
  for (const one of childElements(element)) renamePrefixes(one, renamed);
}

/** The parts that the part at `path` refers to. The path of the file as a whole is "". */
export async function readRelationships(zip: JSZip, path: string): Promise<Relationship[]> {
  const folder = posix.dirname(path);
  const root = await readPart(zip, posix.join(folder, "_rels", `${posix.basename(path)}.rels`));
  return childElements(root).map(({ attribs: { Id = "", Type = "", Target = "" } }) => ({
    id: Id,
    type: posix.basename(Type),
    path: Target.startsWith("/") ? Target.slice(1) : posix.join(folder, Target),
  }));
}

/** The `w:val` of the element at the end of a path. */
export const valueAt = (parent: Element | undefined, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attribs["w:val"];

/** Whether a property such as `w:strike` is there, and is not switched off. */
export const isOn = (property: Element | undefined): boolean =>
  property !== undefined && !/^(?:0|false|off)$/.test(property.attribs["w:val"] ?? "");
