import { parseTarget } from "@codealmanac/wiki-format/links";

/** The file path in a link's target. A URL has none, and nor has a place in the same page. */
export function linkPath(target: string): string | undefined {
  // Whatever follows a question mark is a query here, as in `logo.png?2`.
  return parseTarget("link", target.replace(/\?.*/s, ""))?.target || undefined;
}

export function anchorOf(target: string): string {
  return /#.*/s.exec(target)?.[0] ?? "";
}

/** Encodes only what would end a target or change its meaning, so other scripts stay readable. */
export function encodePath(path: string): string {
  return path.replace(/[\s%#?:<>()[\]\\"&|]/g, (character) =>
    "()".includes(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character),
  );
}
