import { isFields, readFrontmatter } from "@codealmanac/wiki-format";
import type { YamlPath } from "@codealmanac/wiki-format/editing";
import { applySplices, changeWikilinks, editFrontmatter, setValue } from "@codealmanac/wiki-format/editing";
import { type Layout, markupOf } from "@codealmanac/wiki-format/links";
import { scanPage, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { withDefinitionLabels } from "./definition-labels.js";
import type { PageMove, Repoint } from "./repoint.js";

type Field = [path: YamlPath, value: unknown];

/** The text of the file `holder`, with every link and reference as it must be after the move. */
export function relink(
  layout: Layout,
  text: string,
  holder: string,
  move: PageMove,
  repoint: Repoint,
): string {
  // A lone carriage return ends a line too. The swap keeps every offset.
  const { body, bodyOffset } = splitFrontmatter(text.replace(/\r(?!\n)/g, "\n"));
  const links = scanPage({ body, markup: markupOf(layout, holder) })
    .references.filter(({ kind }) => kind !== "citation")
    .map((link) => ({ ...link, text: repoint(holder, link, body[link.start - 1] === "<") }));
  const splices = withDefinitionLabels(body, links).map(({ start, end, text }) => ({
    start: bodyOffset + start,
    end: bodyOffset + end,
    text,
  }));

  const repointName = (target: string) => repoint(holder, { kind: "wikilink", target });
  // A name in double brackets has been re-pointed with the other wikilinks.
  const renamed = (written: string) => (/\[\[|\]\]/.test(written) ? written : repointName(written));
  const refiled = (written: string) => (written.replace(/^\.\//, "") === move.from ? move.to : written);

  return editFrontmatter(applySplices(text, splices), (yaml) => {
    let edited = changeWikilinks(yaml, repointName);
    for (const { field, names } of referringFields(readFrontmatter(edited).data)) {
      for (const [path, value] of textsIn(field)) {
        const change = (part: string) => part.replace(/\S(?:.*\S)?/, names ? renamed : refiled);
        const whole = change(value);
        const changed = whole === value ? value.split(",").map(change).join() : whole;
        if (changed !== value) edited = setValue(edited, path, changed);
      }
    }
    for (const [path, target] of resourcesIn(readFrontmatter(edited).data)) {
      const changed = repoint(holder, { kind: "resource", target });
      if (changed !== target) edited = setValue(edited, path, changed);
    }
    return edited;
  });
}

/** The fields that may hold a page's name, or else a file's path. */
function* referringFields(data: Record<string, unknown>): Generator<{ field: Field; names: boolean }> {
  for (const [key, value] of Object.entries(data)) {
    if (/^(?:superseded_by|supersedes|files)$/i.test(key))
      yield { field: [[key], value], names: !/^files$/i.test(key) };
    if (!/^sources$/i.test(key) || !Array.isArray(value)) continue;
    for (const [at, source] of value.entries()) {
      const fields = isFields(source) ? Object.entries(source) : [];
      const names = fields.some(([name, type]) => /^type$/i.test(name) && /^wiki$/i.test(String(type)));
      for (const [name, target] of fields)
        if (/^(?:page|slug|path|target)$/i.test(name)) yield { field: [[key, at, name], target], names };
    }
  }
}

/** The fields that OKF lets hold a path. */
function resourcesIn(data: Record<string, unknown>): [YamlPath, string][] {
  const resourceOf = (path: YamlPath, value: unknown): Field[] =>
    isFields(value) ? [[[...path, "resource"], value.resource]] : [];
  const listed = Array.isArray(data.sources) ? data.sources : [];
  const fields: Field[] = [
    [["computation"], data.computation],
    ...resourceOf([], data),
    ...["executor", "attester", "sources"].flatMap((key) => resourceOf([key], data[key])),
    ...listed.flatMap((source: unknown, at) => resourceOf(["sources", at], source)),
  ];
  return fields.flatMap(textsIn);
}

function textsIn([path, value]: Field): [YamlPath, string][] {
  // A list in a list is how YAML reads an unquoted wikilink.
  if (Array.isArray(value))
    return value.flatMap((item: unknown, at) => (Array.isArray(item) ? [] : textsIn([[...path, at], item])));
  return typeof value === "string" ? [[path, value]] : [];
}
