import hljs from "highlight.js/lib/common";

/** Some grammars take quadratic time, so longer text stays plain. */
const MAX_HIGHLIGHTED = 200_000;
/** So does text with a longer line, or a longer run of blank ones: 200,000 letters in a row would take minutes. */
const LONGEST_RUN = 2000;

const hasLongRun = (code: string) =>
  [/[^\n]+/g, /\s+/g].some((runs) => code.match(runs)?.some(({ length }) => length > LONGEST_RUN));

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function highlight(code: string, language: string): string {
  if (code.length > MAX_HIGHLIGHTED || !hljs.getLanguage(language) || hasLongRun(code))
    return escapeHtml(code);
  return hljs.highlight(code, { language, ignoreIllegals: true }).value;
}

/** A comment or string that spans lines is closed at the end of each, and opened again on the next. */
export function highlightLines(code: string, path: string): string[] {
  const language = path.split(/[./]/).at(-1) ?? "";
  const open: string[] = [];
  return highlight(code.replace(/\r\n/g, "\n").replace(/\n$/, ""), language)
    .split("\n")
    .map((line) => {
      const before = open.join("");
      for (const [tag] of line.matchAll(/<\/?span[^>]*>/g)) {
        if (tag === "</span>") open.pop();
        else open.push(tag);
      }
      return before + line + "</span>".repeat(open.length);
    });
}
