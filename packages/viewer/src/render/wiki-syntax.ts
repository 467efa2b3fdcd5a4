import type MarkdownIt from "markdown-it";
import { escapeHtml } from "./highlight.js";
import type { Links } from "./links.js";

// Followed by a parenthesis, either form is the text of an ordinary link.
const FORMS = {
  wikilink: /\[\[((?:[^[\]\n]|\[[^[\]\n]*\]){1,1000})\]\](?!\()/y,
  citation: /\[(@[^\s[\],;]+(?:[,;]?\s+@[^\s[\],;]+|[,;]@[^\s[\],;]+)*)\](?!\()/y,
};

export const unlinked = (text: string) => `<span class="broken-link">${escapeHtml(text)}</span>`;

/** Adds `[[target|label]]` and `[@source]`. */
export function wikiSyntax(markdown: MarkdownIt): void {
  for (const [name, form] of Object.entries(FORMS)) {
    markdown.inline.ruler.before("link", name, (state, silent) => {
      // A silent call comes from the scan of a link's label, which must not find a link inside it.
      if (silent) return false;
      form.lastIndex = state.pos;
      const [, content] = form.exec(state.src) ?? [];
      if (content === undefined || form.lastIndex > state.posMax) return false;
      state.push(name, "", 0).content = content;
      state.pos = form.lastIndex;
      return true;
    });
  }
  markdown.renderer.rules.wikilink = (tokens, at, _, links: Links) => {
    const [target = "", label] = (tokens[at]?.content ?? "").split(/\\?\|/).map((part) => part.trim());
    const to = links.follow("wikilink", target);
    if (!to) return unlinked(label || target);
    return `<a href="${escapeHtml(to.href)}">${escapeHtml(label || to.title || target)}</a>`;
  };
  markdown.renderer.rules.citation = (tokens, at, _, links: Links) =>
    (tokens[at]?.content.match(/@[^\s,;]+/g) ?? [])
      .map((written) => {
        const source = links.cite(written.slice(1));
        if (!source) return unlinked(`[${written}]`);
        const [href, title] = [source.href, source.title].map(escapeHtml);
        return `<sup class="citation"><a href="${href}" title="${title}">[${source.number}]</a></sup>`;
      })
      .join("");
}
