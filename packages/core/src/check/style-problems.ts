import { OUR_KEYS, takesKey } from "@codealmanac/wiki-format";
import type { Layout } from "@codealmanac/wiki-format/links";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { keysIn, keysInUse, referencesIn, usesKind } from "./folder-style.js";

/** What the edits bring of our own format to a folder whose `pages` have none of it. */
export function styleProblems({ dialect }: Layout, pages: Map<string, Buffer>, edits: Edit[]): Problem[] {
  if (!dialect) return [];
  const problem = (path: string, what: string, fix: string) => ({
    code: "foreign-style",
    path,
    message: `no page of this folder has ${what}; ${fix}`,
  });
  const written = edits.flatMap(({ path, after }) =>
    keysIn(after)
      .filter((key) => OUR_KEYS.includes(key))
      .map((key) => ({ path, key })),
  );
  const known = written.length > 0 ? keysInUse(pages) : [];
  const bringing = (kind: "wikilink" | "citation") => {
    const having = edits.filter(({ after }) => referencesIn(after, kind).length > 0);
    return having.length === 0 || usesKind(pages, kind) ? [] : having;
  };
  return [
    ...written
      .filter(({ key }) => !takesKey(dialect, key, known))
      .map(({ path, key }) => problem(path, `the frontmatter key ${key}`, "remove it")),
    ...bringing("wikilink").map(({ path }) => problem(path, "a [[wikilink]]", "write a Markdown link")),
    ...bringing("citation").map(({ path }) =>
      problem(path, "an [@id] citation", "name the source in the text"),
    ),
  ];
}
