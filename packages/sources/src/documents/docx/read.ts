import type { Element } from "domhandler";
import JSZip from "jszip";
import mammoth from "mammoth";
import { DocumentRefusal } from "../failures.js";
import { readHtml } from "../html/read.js";
import type { Losses } from "../losses.js";
import { child, tag } from "../tree.js";
import { readNumbering } from "./numbering.js";
import { type Relationship, readPart, readRelationships } from "./package.js";
import { plainRun, rewrite, rewriteChildren, STYLE_MAP, type WordRewriting } from "./rewrite.js";
import { readStyleChains } from "./styles.js";

export async function readDocx(bytes: Uint8Array, losses: Losses): Promise<string> {
  const zip = await JSZip.loadAsync(bytes);
  await rewriteParts(zip, losses);
  const buffer = await zip.generateAsync({ type: "nodebuffer" });
  const { value, messages } = await mammoth.convertToHtml(
    { buffer },
    { styleMap: STYLE_MAP, includeEmbeddedStyleMap: false },
  );
  losses.count(
    "unknown symbol",
    messages.filter(({ message }) => message.startsWith("A w:sym element")).length,
  );
  // The links from notes and comments back to the text lead nowhere in Markdown.
  return readHtml(value.replace(/ ?<a href="#(?:footnote|endnote|comment)-ref-[^"]*">↑<\/a>/g, ""), losses);
}

async function rewriteParts(zip: JSZip, losses: Losses): Promise<void> {
  const path =
    (await readRelationships(zip, "")).find(({ type }) => type === "officeDocument")?.path ??
    "word/document.xml";
  const document = await readPart(zip, path);
  const body = child(document, "w:body");
  if (!document || !body)
    throw new DocumentRefusal("it holds no Word document", "Open it, and save it again as .docx or as text.");
  const related = await readRelationships(zip, path);
  const pathOf = (type: string) => related.find((part) => part.type === type)?.path ?? `word/${type}.xml`;
  const diagrams = new Map<string, Element>();
  for (const { id, path } of related.filter(({ type }) => type === "diagramData")) {
    const data = await readPart(zip, path);
    if (data) diagrams.set(id, data);
  }
  const context: WordRewriting = {
    losses,
    diagrams,
    styleChain: readStyleChains(await readPart(zip, pathOf("styles"))),
    nextLabel: readNumbering(await readPart(zip, pathOf("numbering"))),
  };
  const content = rewriteChildren(body, context);
  const margins = await rewriteMargins(zip, related, context);
  zip.file(path, tag(document.name, tag("w:body", content + margins), document.attribs));
  for (const notesPath of ["footnotes", "endnotes", "comments"].map(pathOf)) {
    const notes = await readPart(zip, notesPath);
    if (notes) zip.file(notesPath, rewrite(notes, context));
  }
}

/** Headers and footers often carry a document's status. Each is written once, after the body. */
async function rewriteMargins(zip: JSZip, related: Relationship[], context: WordRewriting): Promise<string> {
  const byText = new Map<string, string>();
  for (const { type, path } of related.filter((part) => part.type === "header" || part.type === "footer")) {
    const part = await readPart(zip, path);
    const content = rewriteChildren(part, { ...context, isMoved: true });
    const words = [...content.matchAll(/<w:t>([^<]*)/g)].map(([, text]) => text).join("");
    if (/^(?:page|of|[\d\s/-])*$/i.test(words)) continue;
    // The wrapper carries the part's namespaces, and mammoth reads through it.
    byText.set(words, tag("w:customXml", tag("w:p", plainRun(`Page ${type}:`)) + content, part?.attribs));
  }
  return [...byText.values()].join("");
}
