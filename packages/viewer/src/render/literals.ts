import { literalFinder, type MarkdownBlock, wikiSyntaxInHtml } from "@codealmanac/wiki-format/markdown";
import type MarkdownIt from "markdown-it";
import { escapeHtml } from "./highlight.js";
import type { Links } from "./links.js";
import { renderWikiSyntax } from "./wiki-syntax.js";

export interface LiteralBlocks {
  /** The page's raw HTML and displayed formulae, by their first line, counted from 1. */
  literalBlocks: Map<number, MarkdownBlock>;
}

/** Shows formulae and raw HTML as they are written. It links only what the reader finds in them. */
export function literals(markdown: MarkdownIt): void {
  markdown.block.ruler.before(
    "table",
    "literal",
    (state, line, endLine, silent) => {
      const { literalBlocks }: LiteralBlocks = state.env;
      const block = literalBlocks.get(line + 1);
      const rest = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
      // The line is offered once for each quote or list that it opens, and only the innermost turn is ours.
      if (!block || !/^[<$\\]/.test(rest)) return false;
      if (silent) return true;
      state.push("literal_block", "", 0).meta = block;
      state.line = Math.min(block.endLine, endLine);
      return true;
    },
    { alt: ["paragraph", "reference", "blockquote"] },
  );
  markdown.renderer.rules.literal_block = (tokens, at, _, links: Links) =>
    `<pre tabindex="0"><code>${renderLiteral(tokens[at]?.meta, links)}</code></pre>\n`;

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
