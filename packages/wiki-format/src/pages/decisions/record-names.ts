import type { RecordName } from "../model.js";

const LINK = /^\[[^[\]]*\]\(\s*(?:<([^<>]+)>|([^\s()]+))[^()]*\)/;
const WIKILINK = /^\[\[([^[\]|#]+)[^[\]]*\]\]/;
/** `ADR-0123`, `ADR 7`, `#7` and `0007`, also as the label of a link that is defined elsewhere, or before a link. */
const NUMBER =
  /^\[?((?:(?:m?adr|rfc|decision|record)[ -]?#?|#)\d+|0\d+|\d+(?=[.:] ))(?![\w/-]|\.\w)(?:[^[\]]*\](?:\[[^[\]]*\])?)?/i;
/** A word is an id only where no sentence goes on after it. */
const ID = /^([\p{L}\p{N}][\p{L}\p{N}_./-]*?)(?=\.?$|[,;)]|\. | and | \()/u;
const NO_NAME = /^(?:none|nothing|n\/?a|no|null|false|tb[ad])$|(?<![a-z])(?:xxx+|nnn+)(?![a-z])/i;
const JOINER = /^\s*(?:,\s*(?:and )?|and |& )\s*/i;

/**
 * The records that a text begins by naming. What is named later in a sentence is something else, as in
 * "Supersedes the caching part of ADR 3".
 *
 * @example recordNames("ADR-3 and [4. Queues](0004-queues.md), for now") // ADR-3 and 0004-queues.md
 */
export function recordNames(text: string): RecordName[] {
  const names: RecordName[] = [];
  let rest = text.replace(/^(?:(?:m?adr|decision|record)s? )(?=\[)/i, "");
  for (let found = firstName(rest); found; found = firstName(rest)) {
    rest = rest.slice(found.length);
    if (/^['’]s/.test(rest)) break;
    const { kind, target } = found;
    // A plain word after a comma, as in "ADR 3, sadly", is prose.
    const isProse = names.length > 0 && kind === "name" && !/[\d/-]/.test(target);
    if (!isProse && !NO_NAME.test(target)) names.push({ kind, target });
    const joiner = JOINER.exec(rest);
    if (!joiner) break;
    rest = rest.slice(joiner[0].length);
  }
  return names;
}

/** The records that the value of a key such as `superseded_by` names. There, an id may hold spaces. */
export function declaredNames(value: unknown): RecordName[] {
  return [value].flat(3).flatMap((item): RecordName[] => {
    const text = typeof item === "string" ? item.trim() : "";
    const names = recordNames(text);
    const isId = names.length === 0 && /^[\p{L}\p{N}_]/u.test(text) && !NO_NAME.test(text);
    return isId ? [{ kind: "name", target: text }] : names;
  });
}

/** Whether a value only fills a template's gap, as "N/A" and "-" do. */
export const namesNothing = (value: string) => NO_NAME.test(value) || !/[\p{L}\p{N}]/u.test(value);

function firstName(text: string): (RecordName & { length: number }) | undefined {
  const [wikilink, link] = [WIKILINK.exec(text), LINK.exec(text)];
  const found = wikilink ?? link ?? NUMBER.exec(text) ?? ID.exec(text);
  if (!found) return undefined;
  const kind = wikilink ? "wikilink" : link ? "link" : "name";
  return { kind, target: (found[1] ?? found[2] ?? "").trim(), length: found[0].length };
}
