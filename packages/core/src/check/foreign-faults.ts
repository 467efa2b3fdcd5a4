// How much a fault matters in someone else's folder. It is an error only if their own tools would fail a reader too.
import type { FileReference, PageLink } from "@codealmanac/wiki-format";
import { type ForeignFolder, mayLeadElsewhere } from "@codealmanac/wiki-format/links";
import type { FileFault } from "../project/files/tree-view.js";

/** Each theme that comes with MkDocs supplies this file. */
const THEME_FILE = /(?:^|\/)img\/favicon\.ico$/;
/** GitHub serves `../../issues` in a README from the repository's own address. */
const GITHUB_TAB = /^(?:\.\.\/)+(?:issues|pulls?|releases|tags|wiki|discussions|actions|security)(?:\/|$)/;
/** Docusaurus makes a page for a category of its menu, and for each tag. */
const GENERATED_PAGE = /(?:^|\/)(?:category\/[^/.]+|tags(?:\/[^/.]+)?)\/?$/;

/** Undefined when it is no fault there. `written` is in the page at `from`, and `path` is where it seems to lead. */
export function foreignSeverity(
  folder: ForeignFolder,
  from: string,
  written: PageLink | FileReference,
  { path, fault }: { path: string; fault: FileFault },
): "error" | "warning" | undefined {
  if (GITHUB_TAB.test(path) || (folder.dialect === "mkdocs" && THEME_FILE.test(path))) return undefined;
  if (folder.dialect === "docusaurus" && "target" in written && GENERATED_PAGE.test(written.target))
    return undefined;
  if (fault === "ignored") return "warning";
  const kind = "via" in written ? written.via : written.kind;
  // These keys are ours and OKF's. Elsewhere they may mean anything.
  if (kind === "files" || kind === "sources") return folder.dialect === "okf" ? "error" : "warning";
  if (folder.dialect === "okf" || fault === "outside") return "warning";
  if ("via" in written) return kind === "link" ? "error" : "warning";
  // A vault links to notes that are yet to be written.
  return kind === "wikilink" || mayLeadElsewhere(folder, from, written.target) ? "warning" : "error";
}
