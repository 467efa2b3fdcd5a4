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

/** A link or a file reference at whose end no file was found. */
export interface DeadReference {
  written: PageLink | FileReference;
  /** The path of the page that holds it. */
  pagePath: string;
  /** Where it seems to lead, from the project root. */
  targetPath: string;
  fault: FileFault;
}

/** Whether the folder's own tool, or GitHub, supplies the target, so that the reference is no fault at all. */
export function isSuppliedElsewhere(
  { dialect }: ForeignFolder,
  { written, targetPath }: DeadReference,
): boolean {
  if (GITHUB_TAB.test(targetPath) || (dialect === "mkdocs" && THEME_FILE.test(targetPath))) return true;
  return dialect === "docusaurus" && "target" in written && GENERATED_PAGE.test(written.target);
}

export function foreignSeverity(
  folder: ForeignFolder,
  { written, pagePath, fault }: DeadReference,
): "error" | "warning" {
  if (fault === "ignored") return "warning";
  const kind = "via" in written ? written.via : written.kind;
  // These keys are ours and OKF's. Elsewhere they may mean anything.
  if (kind === "files" || kind === "sources") return folder.dialect === "okf" ? "error" : "warning";
  if (folder.dialect === "okf" || fault === "outside") return "warning";
  if ("via" in written) return kind === "link" ? "error" : "warning";
  // A vault links to notes that are yet to be written.
  return kind === "wikilink" || mayLeadElsewhere(folder, pagePath, written.target) ? "warning" : "error";
}
