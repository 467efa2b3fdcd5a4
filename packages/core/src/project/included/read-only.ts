import { includedFolderOf, type Layout } from "@codealmanac/wiki-format/links";
import { AlmanacError } from "../../model/errors.js";

export const isIncluded = (layout: Layout, path: string) => includedFolderOf(layout, path) !== undefined;

/** For the commands that change a page. An included one is only read. */
export function refuseIncluded(layout: Layout, paths: Iterable<string>): void {
  for (const path of paths) {
    const folder = includedFolderOf(layout, path);
    if (!folder) continue;
    throw new AlmanacError("cannot-edit", `${path} is included, and is only read, so nothing was changed`, {
      hint: `To work on that folder in place, run this from the project root with: --wiki ${folder.dir}`,
      paths: [path],
    });
  }
}
