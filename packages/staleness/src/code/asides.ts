const HASH_COMMENTS =
  /\.(?:py|pyi|rb|sh|bash|zsh|ya?ml|toml|pl|r|exs?|tf|cfg|conf|ini|env|nix|ps1)$|(?:^|\/)(?:Makefile|Dockerfile|\.env[\w.]{0,20})$/i;
const TEST_MODULE = /^#\[cfg\(test\)\]\r?\n(?:pub[ (][\w) ]{0,10})?mod \w+ \{/gm;
const MODULE_END = /^\}\r?\n(?:\r?\n|$)/gm;

/**
 * The comments and Rust's test modules of a file, as start and end offsets in turn. It goes by the habits that
 * most languages share, and in doubt takes text for code, which can only keep a doubt from being raised.
 */
export function asidesOf(path: string, text: string): number[] {
  const marks = HASH_COMMENTS.test(path) ? /#/g : path.endsWith(".rs") ? /\/[/*]|#\[cfg\(test/g : /\/[/*]/g;
  const lastBlockEnd = text.lastIndexOf("*/");
  const asides: number[] = [];
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const { 0: mark, index } = match;
    // A mark that touches the text before it is part of an address, a glob or a colour.
    if (index > 0 && text.charCodeAt(index - 1) > 32) continue;
    let end: number | undefined;
    if (mark === "/*") end = lastBlockEnd > index + 1 ? text.indexOf("*/", index + 2) + 2 : undefined;
    else if (mark.startsWith("#[")) end = testModuleEnd(text, index);
    else end = text.indexOf("\n", index) + 1 || text.length;
    if (end === undefined) continue;
    asides.push(index, end);
    marks.lastIndex = end;
  }
  return asides;
}

function testModuleEnd(text: string, start: number): number | undefined {
  if (text.slice(start, start + 200).search(TEST_MODULE) !== 0) return undefined;
  MODULE_END.lastIndex = start;
  return MODULE_END.exec(text) ? MODULE_END.lastIndex : text.length;
}
