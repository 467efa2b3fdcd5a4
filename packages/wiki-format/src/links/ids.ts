import type { LayoutFolders } from "./layout.js";

/** In the `almanac/` layout, these top folders hold AlmanacCode's manual and state. */
const RESERVED = /^almanac\/(?:manual|jobs)\//;

/** `path` is from the project root, with forward slashes. Hidden names are editors' state and lock files. */
export function isPagePath(layout: LayoutFolders, path: string): boolean {
  const isMarkdown = path.startsWith(`${layout.pagesDir}/`) && /\.md$/i.test(path);
  return isMarkdown && !path.includes("/.") && !RESERVED.test(path);
}

/** The id of the page at `path`, or undefined when that is no page. */
export function pageIdOf(layout: LayoutFolders, path: string): string | undefined {
  if (!isPagePath(layout, path)) return undefined;
  const id = path.slice(layout.pagesDir.length + 1, -".md".length).normalize("NFC");
  return layout.wikiDir === layout.pagesDir ? id.replace(/\/README$/, "") : id;
}

/** Lower case, with each run of anything but letters and digits, in any script, as one hyphen. C++ and C# keep their signs. */
export function slugOf(name: string): string {
  const lower = name.normalize("NFC").toLowerCase();
  // The Unicode classes take two milliseconds to compile, which most commands need not pay.
  const separators = /[\u0080-\uffff]/.test(lower)
    ? /(?<=\p{L})([+#]+)(?![\p{L}+#])|[^\p{L}\p{N}\p{M}]+/gu
    : /(?<=[a-z])([+#]+)(?![a-z+#])|[^a-z\d]+/g;
  return lower.replace(separators, (_, sign = "-") => sign).replace(/^-|-$/g, "") || lower.trim();
}

/** The last part of an id or a path. */
export const stemOf = (id: string) => id.slice(id.lastIndexOf("/") + 1);
