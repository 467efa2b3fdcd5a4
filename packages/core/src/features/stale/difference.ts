import { diffArrays, structuredPatch } from "diff";

/** Lines count from 0. */
export interface Side {
  /** Without comments. */
  lines: string[];
  changed: Set<number>;
}

/** Beyond this many differing tokens, whole lines are compared, which is quick and a little too eager. */
const MOST_EDITS = 1500;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const SLASH_COMMENT = new RegExp(String.raw`(${STRING})|(?<!:)//.*|/\*[\s\S]*?(?:\*/|$)`, "g");
const HASH_COMMENT = new RegExp(String.raw`"""[\s\S]*?(?:"""|$)|(${STRING})|(?<!\S)#.*`, "g");
const HASH_LANGUAGES =
  /\.(?:py|pyi|rb|sh|bash|zsh|ya?ml|toml|pl|r|exs?|tf)$|(?:^|\/)(?:Makefile|Dockerfile)$/i;
// Formatters add and drop quotes, separators and parentheses.
const TOKEN = /[\w$\x80-\xff]+|[^\s\w"'`,;()]/g;
const IMPORT = /^\s*(?:import|from|use|using|#include|require)\b/;

function linesOf(path: string, text: string): string[] {
  const comment = HASH_LANGUAGES.test(path) ? HASH_COMMENT : SLASH_COMMENT;
  return text.replace(comment, (found, string?: string) => string ?? found.replace(/[^\n]/g, "")).split("\n");
}

const tokensOf = (line: string) => (IMPORT.test(line) ? [] : (line.match(TOKEN) ?? []));

/** Where indentation is code, each statement starts with its depth. The width of an indent is still formatting. */
function markNesting(lines: string[], tokens: string[][]): void {
  const indents: number[] = [];
  let open = 0;
  for (const [at, line] of lines.entries()) {
    const indent = line.search(/\S/);
    if (open <= 0 && tokens[at]?.length) {
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      tokens[at]?.unshift(">".repeat(indents.push(indent)));
    }
    const code = line.replace(new RegExp(STRING, "g"), "");
    open += code.replace(/[^([{]/g, "").length - code.replace(/[^)\]}]/g, "").length;
  }
}

function tokenised(path: string, text: string) {
  const lines = linesOf(path, text);
  const tokens = lines.map(tokensOf);
  if (/\.pyi?$/.test(path)) markNesting(lines, tokens);
  const lineAt = tokens.flatMap((each, line) => each.map(() => line));
  return {
    lines,
    texts: tokens.map((each) => each.join(" ")),
    tokens: tokens.flat(),
    lineAt,
    changed: new Set<number>(),
  };
}

/** The lines on each side whose code differs: comments, imports, formatting and moved lines aside. */
export function compareCode(path: string, before: string, after: string): [Side, Side] {
  const [old, now] = [tokenised(path, before), tokenised(path, after)];
  const parts = diffArrays(old.tokens, now.tokens, { maxEditLength: MOST_EDITS });
  const at = new Map([
    [old, 0],
    [now, 0],
  ]);
  for (const { added, removed, count } of parts ?? []) {
    for (const side of added ? [now] : removed ? [old] : [old, now]) {
      const start = at.get(side) ?? 0;
      if (added || removed)
        for (const line of side.lineAt.slice(start, start + count)) side.changed.add(line);
      at.set(side, start + count);
    }
  }
  const balance = new Map<string, number>();
  for (const text of old.texts) balance.set(text, (balance.get(text) ?? 0) + 1);
  for (const text of now.texts) balance.set(text, (balance.get(text) ?? 0) - 1);
  const sideOf = ({ lines, texts, changed }: typeof old, sign: number): Side => {
    const differs = (line: number) =>
      /\w/.test(texts[line] ?? "") && (balance.get(texts[line] ?? "") ?? 0) * sign > 0;
    return { lines, changed: new Set([...(parts ? changed : texts.keys())].filter(differs)) };
  };
  return [sideOf(old, 1), sideOf(now, -1)];
}

const MOST_DIFF_CHARACTERS = 4000;

/** The hunks with a changed line for which `matters` holds. It gets the line's number on its own side. */
export function excerptOfChange(
  before: string,
  after: string,
  matters: (text: string, side: 0 | 1, line: number) => boolean,
): string {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: 2 * MOST_EDITS });
  if (!patch) return "The file was rewritten: read it.";
  const hunks = patch.hunks.filter(({ oldStart, newStart, lines }) => {
    let [old, now] = [oldStart - 1, newStart - 1];
    return lines.some((text) => {
      const found = (text[0] === "-" && matters(text, 0, old)) || (text[0] === "+" && matters(text, 1, now));
      if (text[0] !== "+") old++;
      if (text[0] !== "-") now++;
      return found;
    });
  });
  const text = hunks
    .map(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines].join("\n"))
    .join("\n");
  const cut = text.length > MOST_DIFF_CHARACTERS ? `${text.slice(0, MOST_DIFF_CHARACTERS)}\n[cut]` : text;
  return Buffer.from(cut, "latin1").toString();
}
