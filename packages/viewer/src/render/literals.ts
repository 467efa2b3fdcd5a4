import { literalFinder, type MarkdownBlock, wikiSyntaxInHtml } from "@codealmanac/wiki-format/markdown";
import type MarkdownIt from "markdown-it";
import { escapeHtml } from "./highlight.js";
import type { Links } from "./links.js";
import { renderWikiSyntax } from "./wiki-syntax.js";

// markdown-it types a parse's environment and a token's data as `any`, so ours are kept beside them.
const blocksByLine = new WeakMap<object, Map<number, MarkdownBlock>>();
const blockOfToken = new WeakMap<object, MarkdownBlock>();

/** The environment in which to parse a text that has these blocks. */
export function environmentFor(blocks: MarkdownBlock[]): object {
  const environment = {};
  const literal = blocks.filter(({ isLiteral }) => isLiteral);
  blocksByLine.set(environment, new Map(literal.map((block) => [block.line, block])));
  return environment;
}

/** Shows formulae and raw HTML as they are written. It links only what the reader finds in them. */
export function literals(markdown: MarkdownIt): void {
  markdown.block.ruler.before(
    "table",
    "literal",
    (state, line, endLine, silent) => {
      const block = blocksByLine.get(state.env)?.get(line + 1);
      const rest = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
      // The line is offered once for each quote or list that it opens, and only the innermost turn is ours.
      if (!block || !/^[<$\\]/.test(rest)) return false;
      if (silent) return true;
      blockOfToken.set(state.push("literal_block", "", 0), block);
      state.line = Math.min(block.endLine, endLine);
      return true;
    },
    { alt: ["paragraph", "reference", "blockquote"] },
  );
  markdown.renderer.rules.literal_block = (tokens, at, _, links: Links) => {
    const block = tokens[at] && blockOfToken.get(tokens[at]);
    return block ? `<pre tabindex="0"><code>${renderLiteral(block, links)}</code></pre>\n` : "";
  };

  const finders = new WeakMap<object, ReturnType<typeof literalFinder>>();
  markdown.inline.ruler.before("escape", "literal", (state, silent) => {
    const literalEnd = finders.get(state) ?? literalFinder(state.src);
    finders.set(state, literalEnd);
    const end = literalEnd(state.pos);
    if (end === undefined || end > state.posMax) return false;
    const written = state.src.slice(state.pos, end);
    // `\[1\]` may as well be escaped brackets, and with no bracket inside it no link can come of it.
    if (/^\\.[^[\\]*\\.$/.test(written)) return false;
    if (!silent) state.pending += written;
    state.pos = end;
    return true;
  });
}

function renderLiteral({ kind, text }: MarkdownBlock, links: Links): string {
  let [html, done] = ["", 0];
  for (const syntax of kind === "code" ? [] : wikiSyntaxInHtml(text)) {
    html += escapeHtml(text.slice(done, syntax.start)) + renderWikiSyntax(syntax, links);
    done = syntax.end;
  }
  return html + escapeHtml(text.slice(done));
}
