import { applySplices, type Splice } from "@codealmanac/wiki-format/editing";
import { relativePath, slugOf } from "@codealmanac/wiki-format/links";
import { scanMarkdown } from "@codealmanac/wiki-format/markdown";
import type { NamedDestination } from "./resolve.js";
import { encodePath } from "./target.js";

/** Writes the wikilinks of the page at `page` as Markdown links, which every site can show. */
export function convertWikilinks(
  markdown: string,
  page: string,
  named: (target: string) => NamedDestination | undefined,
): string {
  const splices = scanMarkdown(markdown).references.flatMap(({ kind, target, start, end }): Splice[] => {
    const found = kind === "wikilink" ? named(target) : undefined;
    if (!found) return [];
    const close = markdown.indexOf("]]", end);
    const label =
      markdown
        .slice(end, close)
        .replace(/^\s*\\?\|/, "")
        .trim() || target;
    const anchor = found.anchor && `#${slugOf(found.anchor.slice(1))}`;
    const text = `[${label}](${encodePath(relativePath(page, found.path))}${anchor})`;
    return [{ start: markdown.lastIndexOf("[[", start), end: close + "]]".length, text }];
  });
  return applySplices(markdown, splices);
}
