import { AlmanacError } from "@codealmanac/core";

interface Document {
  label: string;
  extension: string;
  bytes: Uint8Array;
}

async function pdfText(bytes: Uint8Array): Promise<string> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  // It takes the buffer over, and would print its warnings on stdout.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
  try {
    return (await extractText(pdf)).text.join("\n\n");
  } finally {
    await pdf.destroy();
  }
}

async function docxText(bytes: Uint8Array): Promise<string> {
  const [{ default: mammoth }, { toMarkdown }] = await Promise.all([import("mammoth"), import("./html.js")]);
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return toMarkdown((await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage })).value);
}

async function htmlText(bytes: Uint8Array): Promise<string> {
  const { articleOf, decodePage } = await import("./html.js");
  // Browsers pass over a stray zero byte, which in any other file means that it is binary.
  const html = decodePage(bytes) ?? decodePage(bytes.filter((byte) => byte !== 0));
  if (html === undefined) throw new Error("it is not text");
  return articleOf(html);
}

export async function extract({ label, extension, bytes }: Document): Promise<string> {
  const read = extension === ".pdf" ? pdfText : extension === ".docx" ? docxText : htmlText;
  const text = await read(bytes).catch((cause: unknown) => {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new AlmanacError("input-unreadable", `${label} cannot be read as a ${extension} file: ${why}`, {
      hint: "Remove any password, or save it again, as text if you can.",
      cause,
    });
  });
  if (text.trim() !== "") return `${text.trim()}\n`;
  throw new AlmanacError("input-unreadable", `${label} holds no text`, {
    hint: extension === ".pdf" ? "If it is a scan, run it through OCR first." : "Save what it shows as text.",
  });
}
