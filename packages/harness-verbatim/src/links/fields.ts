import { frontmatterLinks, mayHoldLinks } from "@codealmanac/wiki-format";
import type { Reference } from "@codealmanac/wiki-format/markdown";
import { isScalar, isSeq, Scalar, visit, type YAMLSeq } from "yaml";
import { fieldOf, type SourceNote } from "../notes/note.js";
import type { Remark } from "../remarks.js";
import { dropDeadAnchors } from "./anchors.js";
import type { Resolve } from "./resolve.js";
import { escapeUnresolved, repoint } from "./rewrite.js";

/** Treats the wikilinks in a note's frontmatter, such as `up: "[[Home]]"`, as those in its text. Changes `fields`. */
export function relinkFields(
  { fields, yaml = "" }: SourceNote,
  resolve: Resolve,
  isDead: (link: Reference) => boolean,
  remark: Remark,
): void {
  const resolveWikilink: Resolve = (link) => (link.kind === "wikilink" ? resolve(link) : link.target);
  function relink(text: string): string {
    const repointed = repoint(escapeUnresolved(text, resolveWikilink, remark), resolveWikilink);
    return dropDeadAnchors(repointed, (link) => link.kind === "wikilink" && isDead(link), remark);
  }
  // The title and the summary have become plain text by now.
  const described = [fieldOf(fields, "title"), fieldOf(fields, "summary")];
  const skipped = new Set(
    fields.items.filter(({ key, value }) => !mayHoldLinks(String(key)) || described.includes(value)),
  );

  visit(fields, {
    Pair: (_, pair) => (skipped.has(pair) ? visit.SKIP : undefined),
    Scalar(place, scalar) {
      if (place !== "key" && typeof scalar.value === "string" && scalar.value.includes("[["))
        scalar.value = relink(scalar.value);
    },
    Seq(_, list) {
      const written = list.range ? yaml.slice(list.range[0], list.range[1]) : "";
      // YAML reads an unquoted `[[Home]]` as a list in a list.
      if (!/^\[\[[^[\]]*\]\]$/.test(written) || frontmatterLinks(written).length === 0) return undefined;
      if (isWrittenBack(list, written) && relink(written) === written) return undefined;
      // The walk visits the new value next, and relinks it there.
      return new Scalar(written);
    },
  });
}

/** `[[ADR: cache]]` holds a map, and would be written as `[[{ADR: cache}]]`. */
function isWrittenBack({ items: [inner] }: YAMLSeq, written: string): boolean {
  const name = isSeq(inner) ? inner.items[0] : undefined;
  return isScalar(name) && `[[${String(name.value)}]]` === written;
}
