import { editFrontmatter, editText, setValue } from "@codealmanac/wiki-format/editing";
import { isMap, isSeq } from "yaml";
import { NAMED } from "./compose.js";
import type { FiledPage } from "./pages.js";

/** A filed page lists the notes that its text names, and follows those that have moved. `moves` is by old label. */
export function followMoves(bytes: Buffer, page: FiledPage | undefined, moves: Map<string, string>): Buffer {
  const sources = page?.frontmatter.get("sources");
  const moved = (isSeq(sources) ? sources.items : []).flatMap((entry, at) => {
    const path = isMap(entry) && entry.get("note") === NAMED && moves.get(String(entry.get("path")));
    return path ? [{ at, path }] : [];
  });
  if (moved.length === 0) return bytes;
  const follow = (yaml: string) =>
    moved.reduce((text, { at, path }) => setValue(text, ["sources", at, "path"], path), yaml);
  return editText(bytes, (text) => editFrontmatter(text, follow));
}
