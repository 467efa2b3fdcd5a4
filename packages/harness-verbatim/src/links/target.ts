/** A URL, or a place in the same page: it means the same wherever the note is. */
export function isPortable(target: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(target);
}

/** The file path in a link's target. */
export function linkPath(target: string): string | undefined {
  if (isPortable(target)) return undefined;
  const path = target.replace(/[?#].*/s, "").replace(/\\([!-/:-@[-`{-~])/g, "$1");
  try {
    return decodeURIComponent(path);
  } catch {
    // A `%` that starts no escape stands for itself.
    return path;
  }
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
