import { posix } from "node:path";
import { pathIn } from "../links/layout.js";
import { escapedPath } from "../links/okf-files.js";
import { escapedText } from "./concept-body.js";

/** The text of each folder's index.md, by its path. All paths are from the bundle's root. */
export function bundleIndexes(
  pages: { path: string; title: string; summary: string }[],
): Map<string, string> {
  const folders = new Map<string, { pages: string[]; folders: string[] }>();
  function folderAt(dir: string) {
    const known = folders.get(dir);
    if (known) return known;
    const folder: { pages: string[]; folders: string[] } = { pages: [], folders: [] };
    folders.set(dir, folder);
    const name = posix.basename(dir);
    if (dir !== ".") folderAt(posix.dirname(dir)).folders.push(entry(name, `${name}/index.md`));
    return folder;
  }
  folderAt(".");
  for (const { path, title, summary } of pages)
    folderAt(posix.dirname(path)).pages.push(entry(title, posix.basename(path), summary));
  return new Map(
    [...folders].map(([dir, folder]) => {
      const parts = [
        ...(dir === "." ? ['---\nokf_version: "0.2"\n---'] : []),
        ...(folder.pages.length > 0 ? ["# Pages", folder.pages.join("\n")] : []),
        ...(folder.folders.length > 0 ? ["# Folders", folder.folders.join("\n")] : []),
      ];
      return [pathIn(dir, "index.md"), `${parts.join("\n\n")}\n`];
    }),
  );
}

const entry = (title: string, path: string, summary = "") =>
  `* [${escapedText(title)}](${escapedPath(path)})${summary && ` - ${escapedText(summary)}`}`;
