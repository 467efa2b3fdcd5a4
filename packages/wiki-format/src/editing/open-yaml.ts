import { CST, Lexer } from "yaml";

/** Whether a quote or a bracket is left open, so that it would take in the lines that follow `yaml`. */
export function isLeftOpen(yaml: string): boolean {
  let depth = 0;
  for (const token of new Lexer().lex(yaml)) {
    const type = CST.tokenType(token);
    if (type === "flow-error-end") return true;
    if (type === "flow-seq-start" || type === "flow-map-start") depth++;
    if (type === "flow-seq-end" || type === "flow-map-end") depth = Math.max(0, depth - 1);
    const isQuoted = type === "single-quoted-scalar" || type === "double-quoted-scalar";
    if (isQuoted && (token.length === 1 || token.at(-1) !== token[0])) return true;
  }
  return depth > 0;
}
