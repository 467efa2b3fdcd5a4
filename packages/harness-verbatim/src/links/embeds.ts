import { applySplices, type Splice } from "@codealmanac/wiki-format/editing";
import { pictureType } from "@codealmanac/wiki-format/links";
import { scanMarkdown, wikiSyntaxAt } from "@codealmanac/wiki-format/markdown";
import type { Remark } from "../remarks.js";
import type { NamedDestination } from "./resolve.js";
import { encodePath } from "./target.js";

/**
 * Turns the embed of a file, `![[flow.png|300]]`, into Markdown that every reader knows: `![flow.png|300](/a/flow.png)`.
 * Obsidian reads the size there too. The embed of a note stays as it is, and the wiki reads it as a link.
 */
export function convertEmbeds(
  markdown: string,
  find: (target: string) => NamedDestination | undefined,
  remark: Remark,
): string {
  const edits = scanMarkdown(markdown).references.flatMap(
    ({ kind, target, start: targetStart }): Splice[] => {
      const start = kind === "wikilink" ? markdown.lastIndexOf("[[", targetStart - 2) - 1 : -1;
      const end = markdown[start] === "!" ? wikiSyntaxAt(markdown, start + 1)?.end : undefined;
      const found = end === undefined ? undefined : find(target);
      if (end === undefined || !found) return [];
      const isPicture = pictureType(found.path) !== undefined;
      if (!isPicture) remark("embed-linked", `![[${target}]]`);
      if (found.kind === "page") return [];
      const address = `/${encodePath(found.path)}${found.anchor.replace(/[^#]+/g, (part) => encodePath(part))}`;
      return [
        { start, end, text: `${isPicture ? "!" : ""}[${markdown.slice(start + 3, end - 2)}](${address})` },
      ];
    },
  );
  return applySplices(markdown, edits);
}
