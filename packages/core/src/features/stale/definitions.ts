const KEYWORD =
  /\b(?:function\*?|def|class|fn|func|fun|struct|enum|interface|trait|type|const|let|var|val|static|module|sub)\s+(?:mut\s+|\([^)]*\)\s*)?([\w$]+)/;
/** A method or C-like function that opens a block, or a name that is given a value. */
const BARE =
  /^\s*(?:[\w$<>[\],.*&:]+\s+)*[*&]?(?:\w+::)?([\w$]+)\s*(?:<[^>]*>)?\([^;]*\{\s*$|^([\w$]+)\s*(?::[^=]+)?=(?!=)/;
const STATEMENT = /^\s*(?:\}\s*)?(?:if|else|for|while|switch|match|return|await|catch|new)\b/;
const LONGEST_HEAD = 300;

const indentOf = (line: string) => line.search(/\S/);

/** The names that a line may define, going by the habits that most languages share. */
function definedBy(line: string): string[] {
  if (line.length > LONGEST_HEAD || STATEMENT.test(line)) return [];
  return [KEYWORD, BARE].flatMap((form) => form.exec(line)?.slice(1).filter(Boolean) ?? []);
}

/** The names whose definitions hold line `at`. Indentation tells, in braces and in Python alike. */
export function definitionsAround(lines: string[], at: number): string[] {
  const names: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let line = at; line >= 0 && depth > 0; line--) {
    const text = lines[line] ?? "";
    const indent = indentOf(text);
    if (indent === -1 || indent >= depth) continue;
    // A line that starts with a bracket only goes on with a head further up.
    const continues = /^\s*(?:[)\]{]|where\b)/.test(text);
    depth = continues ? indent + 1 : indent;
    if (!continues) names.push(...definedBy(text));
  }
  return names;
}
