import { scanMarkdown } from "@codealmanac/wiki-format/markdown";

export interface Named {
  name: string;
  line: number;
}

/** No name is longer, and the bound keeps every pattern here cheap on a page that holds a hash or a dump. */
export const LONGEST_TOKEN = 200;

const NAME = /[A-Za-z_$][\w$]*/g;
const QUOTED = /"[^"]*"|'[^']*'|<[\w ]+>/g;
const FILE_NAME =
  /\w\.(?:md|json[cl]?|ya?ml|toml|lock|txt|html|css|sh|[cm]?[jt]sx?|py|rs|go|rb|java|kt|swift|[ch](?:pp)?|cs|php|sql)\b/;
const PATH_FLAG_OR_GLOB = /[/\\*]|\w-\w|^-/;
const SHAPED = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_{1,9}[A-Za-z\d]/;

/** Whether a word has the shape of an identifier, as `sendAll` and `MAX_SIZE` have and `send` has not. */
export const isShaped = (name: string) =>
  name.length <= LONGEST_TOKEN && !name.endsWith("_") && SHAPED.test(name);

export const isFileName = (piece: string) => FILE_NAME.test(piece);

/** The names in one code span that can only be identifiers. Paths, flags, shell lines and quoted values hold none. */
export function identifiersOfSpan(span: string): string[] {
  if (span.startsWith("$ ")) return [];
  return span
    .replace(QUOTED, " ")
    .split(/\s+/)
    .filter((piece) => piece.length <= LONGEST_TOKEN && !PATH_FLAG_OR_GLOB.test(piece) && !isFileName(piece))
    .map((piece) => piece.replace(/\b\d\w*/g, " "))
    .flatMap((piece) =>
      [...piece.matchAll(NAME)]
        .filter(
          ({ 0: name, index }) =>
            isShaped(name) || (piece[index + name.length] === "(" && !name.endsWith("_")),
        )
        .map(([name]) => name),
    )
    .filter((name) => name.length >= 3);
}

/** The identifiers in the code spans of some Markdown. */
export const identifiersIn = (markdown: string): Named[] =>
  scanMarkdown(markdown).codeSpans.flatMap(({ text, line }) =>
    identifiersOfSpan(text).map((name) => ({ name, line })),
  );
