import { posix } from "node:path";
import { AlmanacError, type SourceContext, type SourceText } from "@codealmanac/core";
import { convert, extract } from "../documents/extract.js";
import { decodePage, readHtml } from "../documents/html/read.js";
import { download, shown } from "./download.js";
import { refuseSignInPage } from "./sign-in.js";

export async function readWeb(input: string, { signal, warn }: SourceContext): Promise<SourceText[]> {
  const start = URL.parse(input);
  if (!start)
    throw new AlmanacError("usage", "that is not a valid web address", { hint: "Copy it whole, in quotes." });
  const label = `${start.origin}${start.pathname}`;
  const { url, type, bytes } = await download(start, { signal });
  const source = (text: string) => [{ label, text, origin: { type: "web", url: shown(start) } }];
  if (bytes.subarray(0, 5).toString() === "%PDF-")
    return source(await extract({ label, extension: ".pdf", bytes, warn }));
  // File stores and plain servers often give no useful type. The name then tells, as it does for a file.
  const extension = /^$|octet-stream|zip/i.test(type) ? posix.extname(url.pathname).toLowerCase() : "";
  const isPage = /html/i.test(type) || /^\.html?$/.test(extension);
  if (type.includes("wordprocessingml") || extension === ".docx")
    return source(await extract({ label, extension: ".docx", bytes, warn }));
  const text = decodePage(bytes, /charset="?([\w-]+)/i.exec(type)?.[1]);
  if (!/^text\/|json|xml|yaml|octet-stream|^$/i.test(type) || text === undefined) {
    throw new AlmanacError("input-unreadable", `${label} is not text (${type || "no type given"})`, {
      hint: "Name a page, a PDF or a text file.",
    });
  }
  const article = isPage
    ? await convert({ label, extension: ".html", warn }, (losses) => readHtml(text, losses, shown(url)))
    : text;
  if (isPage) refuseSignInPage(label, { asked: start, reached: url, html: text, article: article ?? "" });
  if (article?.trim()) return source(article);
  throw new AlmanacError("input-empty", `${label} holds no text`, {
    hint: "If it needs JavaScript or a login, save it from a browser and ingest the file.",
  });
}
