import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { z } from "zod";
import type { Losses } from "../losses.js";
import { readAnnotations } from "./annotations.js";
import { hasBoxBeforeText } from "./boxes.js";
import { cmapFolder } from "./cmaps.js";
import { readDrawing } from "./drawing.js";
import { readFont } from "./fonts.js";
import { type PdfTextPiece, writePage } from "./lines.js";
import { createSpeller } from "./strikes.js";

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

const place = z.number().catch(0);
const contentSchema = z.object({
  items: z.array(
    z.object({
      str: z.string(),
      dir: z.string(),
      fontName: z.string().catch(""),
      transform: z.array(place),
      width: place,
      hasEOL: z.boolean(),
    }),
  ),
});

/** PDF.js needs this method to hand over a font, and Node 20 lacks it. It only ever shortens a buffer with it. */
function addTransferToFixedLength(): void {
  if ("transferToFixedLength" in ArrayBuffer.prototype) return;
  const { slice } = ArrayBuffer.prototype;
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength) {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(slice.call(this, 0, length)));
      return copy.buffer;
    },
  });
}

export async function readPdf(bytes: Uint8Array, losses: Losses): Promise<string> {
  addTransferToFixedLength();
  // PDF.js takes the buffer over, and would print its warnings on stdout. No picture is small enough to be decoded.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    isEvalSupported: false,
    cMapUrl: cmapFolder(),
    fontExtraProperties: true,
    disableFontFace: true,
    maxImageSize: 0,
  });
  try {
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++)
      pages.push(await readPdfPage(await pdf.getPage(number), losses));
    losses.count("picture", countPictures(bytes));
    losses.count("attached file", Object.keys((await pdf.getAttachments()) ?? {}).length);
    return pages.filter(Boolean).join("\n\n");
  } finally {
    await pdf.destroy();
  }
}

/** A picture's dictionary is never compressed or encrypted. The mask that makes one transparent is a second image. */
function countPictures(bytes: Uint8Array): number {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
  const images = file.match(/\/Subtype\s*\/Image\b/g)?.length ?? 0;
  const masks = file.match(/\/SMask\s+\d/g)?.length ?? 0;
  return Math.max(images - masks, Math.ceil(images / 2));
}

async function readPdfPage(page: PdfPage, losses: Losses): Promise<string> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const drawing = readDrawing(await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE }), OPS);
  const annotations = readAnnotations(await page.getAnnotations());
  const { items } = contentSchema.parse(await page.getTextContent());
  const loaded = (id: string): unknown => (page.commonObjs.has(id) ? page.commonObjs.get(id) : undefined);
  const fonts = new Map(
    [...drawing.glyphs].map(([id, glyphs]) => [id, readFont(loaded(id), [...glyphs.values()])]),
  );
  const spell = createSpeller([...drawing.rules, ...annotations.rules]);
  const plainFont = readFont({}, []);
  const pieces = items.map((item): PdfTextPiece => {
    const [a = 0, b = 0, c = 0, d = 0, x = 0, y = 0] = item.transform;
    const font = fonts.get(item.fontName) ?? plainFont;
    const isLevel = a > 0 && b === 0 && item.dir === "ltr";
    const piece = {
      text: item.str,
      font,
      x,
      y,
      width: item.width,
      size: Math.hypot(c, d),
      isLevel,
      endsLine: item.hasEOL,
    };
    return { ...piece, text: spell(piece) };
  });
  page.cleanup();

  const text = [writePage(pieces), ...annotations.notes].filter(Boolean).join("\n\n");
  if ([...fonts.values()].some(({ isDoubtful }) => isDoubtful)) {
    losses.onPage("characters that their font does not name, which are missing or wrong", page.pageNumber);
  } else if (text === "") losses.onPage("pages with no text, which may be scans", page.pageNumber);
  if ([...fonts.values()].some(({ isMath }) => isMath))
    losses.onPage("the layout of equations", page.pageNumber);
  if (hasBoxBeforeText(drawing.squares, pieces))
    losses.onPage("drawn checkboxes and their ticks", page.pageNumber);
  losses.count("attached file", annotations.attachments);
  return text;
}
