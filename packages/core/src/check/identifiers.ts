import { scanMarkdown } from "@codealmanac/wiki-format/markdown";

export interface Named {
  name: string;
  line: number;
}

const WORD = /[A-Za-z_$][\w$]*/g;
/** Paths, file names, addresses, flags, shell lines and quoted values name nothing in the code. */
const NOT_CODE =
  /\S*[/\\]\S*|\S+\.(?:md|json[cl]?|ya?ml|toml|lock|txt|html|css|sh|[cm]?[jt]sx?|py|rs|go|rb|java|kt|swift|[ch](?:pp)?|cs|php|sql)\b\S*|\S*\w-\w\S*|(?<!\S)-\S+|^\$ .*|"[^"]*"|'[^']*'|<[\w ]+>|\S*\*\S*|\b\d\w*/g;
const SHAPED = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/;

/** What the code spans of `markdown` name. A name is `plain` if it could as well be an ordinary word. */
export function namesIn(markdown: string): (Named & { plain: boolean })[] {
  return scanMarkdown(markdown).codeSpans.flatMap(({ text, line }) => {
    const code = text.replace(NOT_CODE, " ");
    const alone = /^[\w$.:#@]+(?:\(.*\))?$/.test(text);
    return [...code.matchAll(WORD)].flatMap(({ 0: name, index }) => {
      const plain = !SHAPED.test(name) && code[index + name.length] !== "(";
      return name.length < 3 || name.endsWith("_") || (plain && !alone) ? [] : [{ name, line, plain }];
    });
  });
}

/** The names that can only be identifiers. */
export const identifiersIn = (markdown: string): Named[] => namesIn(markdown).filter(({ plain }) => !plain);
