import hljs from "highlight.js/lib/common";

/** Some grammars take quadratic time, so longer text stays plain. */
const MAX_HIGHLIGHTED = 200_000;

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function highlight(code: string, language: string): string {
  if (code.length > MAX_HIGHLIGHTED || !hljs.getLanguage(language)) return escapeHtml(code);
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
