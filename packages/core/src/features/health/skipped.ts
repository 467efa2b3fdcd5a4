import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pageIdOf } from "@codealmanac/wiki-format/links";
import type { Finding } from "../../check/findings.js";
import type { OpenWiki } from "../../read/open.js";

/** What looks like a page or a folder of pages, and is not read. */
export function skippedFindings(
  { project, stamps }: Pick<OpenWiki, "project" | "stamps">,
  dir: string = project.pagesDir,
): Finding[] {
  return readdirSync(join(project.root, dir), { withFileTypes: true }).flatMap((entry): Finding[] => {
    const path = `${dir}/${entry.name}`;
    if (entry.isFile() || entry.name.startsWith(".") || stamps.has(path)) return [];
    if (entry.isDirectory()) return skippedFindings({ project, stamps }, path);
    const page = pageIdOf(project, entry.name.includes(".") ? path : `${path}.md`);
    const message = "it is skipped: links to folders, to nothing or out of the repository are not followed";
    return page === undefined ? [] : [{ code: "unreadable-page", severity: "warning", page, path, message }];
  });
}
