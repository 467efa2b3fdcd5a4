import type { Reference } from "@codealmanac/wiki-format/markdown";
import { isScalar, isSeq, Scalar, visit, type YAMLMap, type YAMLSeq } from "yaml";
import type { Remark } from "../remarks.js";
import { dropDeadAnchors } from "./anchors.js";
import type { Resolve } from "./resolve.js";
import { escapeUnresolved, repoint } from "./rewrite.js";

/** These name the note or its topics, or are shown as text. */
const WITHOUT_LINKS = /^(?:title|summary|topics|tags|alias(?:es)?)$/i;

/** Treats the wikilinks in a note's frontmatter, such as `up: "[[Home]]"`, as those in its text. Changes `fields`. */
export function relinkFields(
  fields: YAMLMap,
  resolve: Resolve,
  isDead: (link: Reference) => boolean,
  remark: Remark,
): void {
  const resolveWikilink: Resolve = (link) => (link.kind === "wikilink" ? resolve(link) : link.target);
  function relink(text: string): string {
    const repointed = repoint(escapeUnresolved(text, resolveWikilink, remark), resolveWikilink);
    return dropDeadAnchors(repointed, (link) => link.kind === "wikilink" && isDead(link), remark);
  }
  const skipped = new Set(fields.items.filter(({ key }) => WITHOUT_LINKS.test(String(key))));

  visit(fields, {
    Pair: (_, pair) => (skipped.has(pair) ? visit.SKIP : undefined),
    Scalar(place, scalar) {
      if (place !== "key" && typeof scalar.value === "string" && scalar.value.includes("[["))
        scalar.value = relink(scalar.value);
    },
    Seq(_, list) {
      const written = unquotedWikilink(list);
      const text = written && relink(written);
      if (text === written) return undefined;
      // The walk visits the new value next, and relinks it there.
      return new Scalar(written);
    },
  });
}

/** YAML reads an unquoted `[[Home]]` as a list in a list. */
function unquotedWikilink({ flow, items }: YAMLSeq): string | undefined {
  const [inner] = items;
  if (!flow || items.length !== 1 || !isSeq(inner) || inner.items.length !== 1) return undefined;
  const [name] = inner.items;
  return isScalar(name) && typeof name.value === "string" ? `[[${name.value}]]` : undefined;
}
