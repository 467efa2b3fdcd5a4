import { splitFrontmatter } from "../markdown/frontmatter.js";
import { readFrontmatter } from "../pages/frontmatter.js";
import { frontmatterLinks } from "../pages/frontmatter-links.js";
import { EditRefusedError } from "./refusal.js";
import { applySplices, lineEndingOf } from "./splice.js";

/** Changes a page's frontmatter. A page without one gets one, and one that is emptied goes. */
export function editFrontmatter(text: string, change: (yaml: string) => string): string {
  const { yaml, body } = splitFrontmatter(text);
  const ending = lineEndingOf(text);
  // The extra first line tells the editors which line ending to use, though there is no other.
  const changed = change(ending + (yaml ?? "")).replace(/^\r?\n/, "");
  if (changed === (yaml ?? "")) return text;
  if (yaml === undefined) {
    if (/^---[ \t]*\r?\n[\w-]+:/.test(text))
      throw new EditRefusedError("the frontmatter has no closing `---`", "Add that line, and try again.");
    return `---${ending}${changed}---${ending}${text}`;
  }
  if (changed === "" && !body.startsWith("---")) return body;
  const start = text.indexOf("\n") + 1;
  return text.slice(0, start) + changed + text.slice(start + yaml.length);
}

/** Gives each wikilink in frontmatter the target that `change` makes of its own. */
export function changeWikilinks(yaml: string, change: (target: string) => string): string {
  const splices = frontmatterLinks(yaml).flatMap(({ start, end, target, inSingleQuotes }) => {
    const text = change(target);
    return text === target ? [] : { start, end, text: inSingleQuotes ? text.replaceAll("'", "''") : text };
  });
  if (splices.length === 0) return yaml;
  const edited = applySplices(yaml, splices);
  const keepsLinks = frontmatterLinks(edited).length === frontmatterLinks(yaml).length;
  if (keepsLinks && readFrontmatter(edited).problems.length <= readFrontmatter(yaml).problems.length)
    return edited;
  throw new EditRefusedError(
    "a wikilink in its frontmatter cannot hold the new name",
    'Put the link in quotes, as in "[[name]]".',
  );
}

/** The key as the page spells it: `Topics` for `topics`. */
export const keyIn = (yaml: string, key: string) =>
  Object.keys(readFrontmatter(yaml).data).findLast((each) => each.toLowerCase() === key) ?? key;
