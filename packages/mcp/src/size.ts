/**
 * Claude Code refuses a tool's result above 25,000 tokens. This many bytes of JSON stay below that even for text that
 * takes a token for every two bytes.
 */
export const MOST_BYTES = 40_000;

/** For one part of a result, such as an entry of a list, so that there is always room for several. */
export const MOST_PART_BYTES = 8_000;

/** When a value is shortened, a text keeps this many characters for each entry that a list keeps. */
const CHARACTERS_PER_ENTRY = 20;

export const fits = (value: unknown, bytes = MOST_BYTES) => Buffer.byteLength(JSON.stringify(value)) <= bytes;

/** The largest number from `least` to `most` that passes, or else `least`. All below one that passes must pass too. */
export function largest(least: number, most: number, passes: (count: number) => boolean): number {
  let [low, high] = [least, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Moves `end` back if it would split a character in two. */
export const characterEnd = (text: string, end: number) =>
  (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;

export const cutText = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, characterEnd(text, length))}…` : text;

/** The value itself if it fits. Otherwise a copy of the same shape, in which the longest lists and texts are cut. */
export function shortened<T extends object>(value: T, bytes: number): T {
  if (fits(value, bytes)) return value;
  const sizeWith = (entries: number) =>
    Buffer.byteLength(JSON.stringify(value, (key, part: unknown) => cutPart(key, part, entries)));
  const copy = structuredClone(value);
  cutInPlace(
    copy,
    largest(1, bytes, (entries) => sizeWith(entries) <= bytes),
  );
  return copy;
}

function cutPart(key: string, part: unknown, entries: number): unknown {
  if (Array.isArray(part)) return part.slice(0, entries);
  // An id is what the caller needs to ask for more.
  return typeof part === "string" && key !== "id" ? cutText(part, entries * CHARACTERS_PER_ENTRY) : part;
}

function cutInPlace(holder: object, entries: number): void {
  for (const [key, part] of Object.entries(holder)) {
    const cut = cutPart(key, part, entries);
    Reflect.set(holder, key, cut);
    if (typeof cut === "object" && cut !== null) cutInPlace(cut, entries);
  }
}
