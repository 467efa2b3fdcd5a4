import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { isForeign, pageIdOf, pathIn } from "@codealmanac/wiki-format/links";
import type { Finding } from "../../check/findings.js";
import type { OpenedWiki } from "../../read/open.js";

/** What looks like a page or a folder of pages, and is not read. */
export function skippedFindings({ project, stamps }: Pick<OpenedWiki, "project" | "stamps">): Finding[] {
  // Someone else's folder may hold code, builds and links of any kind, so only a page among pages counts there.
  const homes = isForeign(project)
    ? new Set([...stamps.keys()].map((path) => posix.dirname(path)))
    : undefined;

  function skippedIn(dir: string): Finding[] {
    return readdirSync(join(project.root, dir), { withFileTypes: true }).flatMap((entry): Finding[] => {
      const path = pathIn(dir, entry.name);
      if (entry.isFile() || entry.name.startsWith(".") || stamps.has(path)) return [];
      if (entry.isDirectory()) return homes ? [] : skippedIn(path);
      const page = pageIdOf(project, homes || entry.name.includes(".") ? path : `${path}.md`);
      const message = "it is skipped: links to folders, to nothing or out of the repository are not followed";
      return page === undefined
        ? []
        : [{ code: "unreadable-page", severity: "warning", page, path, message }];
    });
  }
  return [...(homes ?? [project.pagesDir])].flatMap(skippedIn);
}
