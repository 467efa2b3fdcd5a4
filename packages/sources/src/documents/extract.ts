import { AlmanacError, type Warning } from "@codealmanac/core";
import { DocumentRefusal, explainFailure } from "./failures.js";
import { createLosses, type Losses, reportLosses } from "./losses.js";

interface Document {
  label: string;
  extension: string;
  bytes: Uint8Array;
  warn?(warning: Warning): void;
}

async function readByExtension({ extension, bytes }: Document, losses: Losses): Promise<string> {
  if (extension === ".pdf") return (await import("./pdf/read.js")).readPdf(bytes, losses);
  if (extension === ".docx") return (await import("./docx/read.js")).readDocx(bytes, losses);
  const { decodePage, readHtml } = await import("./html/read.js");
  // Browsers pass over a stray zero byte, which in any other file means that it is binary.
  const html = decodePage(bytes) ?? decodePage(bytes.filter((byte) => byte !== 0));
  if (html === undefined)
    throw new DocumentRefusal("it is not text", "Give the file the extension of its real type.");
  return readHtml(html, losses);
}

/** Runs a conversion, and reports what it lost. The result is undefined if the document holds no text. */
export async function convert(
  { label, extension, warn }: Omit<Document, "bytes">,
  read: (losses: Losses) => string | Promise<string>,
): Promise<string | undefined> {
  const losses = createLosses();
  let text: string;
  try {
    text = await read(losses);
  } catch (cause) {
    const { reason, hint } = explainFailure(cause, extension);
    throw new AlmanacError("input-unreadable", `${label} cannot be read as a ${extension} file: ${reason}`, {
      hint,
      cause,
    });
  }
  return text.trim() === "" ? undefined : reportLosses(label, text, losses, warn);
}

export async function extract(document: Document): Promise<string> {
  const text = await convert(document, (losses) => readByExtension(document, losses));
  if (text !== undefined) return text;
  throw new AlmanacError("input-unreadable", `${document.label} holds no text`, {
    hint:
      document.extension === ".pdf"
        ? "If it is a scan, run it through OCR first."
        : "Save what it shows as text.",
  });
}
