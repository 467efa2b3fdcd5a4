import { splitFrontmatter } from "../markdown/frontmatter.js";
import { readFrontmatter } from "../pages/frontmatter.js";
import { EditRefusedError } from "./refusal.js";
import { lineEndingOf } from "./splice.js";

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

/** The key as the page spells it: `Topics` for `topics`. */
export const keyIn = (yaml: string, key: string) =>
  Object.keys(readFrontmatter(yaml).data).findLast((each) => each.toLowerCase() === key) ?? key;
