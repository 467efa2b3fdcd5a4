/** Where a link's target lies, and where scanning goes on. */
export interface TargetSpan {
  start: number;
  end: number;
  next: number;
}

const TITLE = String.raw`(?:"(?:[^"\\]|\\.){0,2000}"|'(?:[^'\\]|\\.){0,2000}'|\((?:[^()\\]|\\.){0,2000}\))`;
const LINK_END = new RegExp(String.raw`(?:\s+${TITLE})?\s*\)`, "sy");
const DEFINITION_END = new RegExp(String.raw`(?:\s+${TITLE})?[ \t]*(?:\r?\n|$)`, "sy");
const ANGLED = /<(?:[^<>\n\\]|\\.){0,4096}>/y;
const SPACE = /\s*/y;
// Bounds the work on text such as `[a](b[a](b[a](b`.
const MAX_PARENTHESES = 16;

export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Reads `target "title")`, where `at` is just past the opening parenthesis. */
export const inlineDestination = (text: string, at: number) => destination(text, at, LINK_END);

/** Reads `target "title"` to the end of its line, where `at` is just past a definition's colon. */
export function definitionDestination(text: string, at: number): TargetSpan | undefined {
  const target = destination(text, at, DEFINITION_END);
  return target && (target.start < target.end || text[target.end] === ">") ? target : undefined;
}

function destination(text: string, at: number, ending: RegExp): TargetSpan | undefined {
  const start = at + (matchAt(SPACE, text, at)?.length ?? 0);
  const angled = matchAt(ANGLED, text, start);
  if (!angled && text[start] === "<") return undefined;
  const end = angled ? start + angled.length : bareEnd(text, start);
  const tail = end === undefined ? undefined : matchAt(ending, text, end);
  if (end === undefined || tail === undefined) return undefined;
  const bracket = angled ? 1 : 0;
  return { start: start + bracket, end: end - bracket, next: end + tail.length };
}

function bareEnd(text: string, start: number): number | undefined {
  let depth = 0;
  let at = start;
  for (; at < text.length && text.charCodeAt(at) > 32; at++) {
    const char = text[at];
    if (char === "\\" && text.charCodeAt(at + 1) > 32) at++;
    else if (char === "(" && ++depth > MAX_PARENTHESES) return undefined;
    else if (char === ")" && --depth < 0) break;
  }
  return depth > 0 ? undefined : Math.min(at, text.length);
}
