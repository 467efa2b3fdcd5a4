import { type WikiSyntax, wikiSyntaxAt } from "@codealmanac/wiki-format/markdown";
import type MarkdownIt from "markdown-it";
import { escapeHtml } from "./highlight.js";
import type { Links } from "./links.js";

export const unlinked = (text: string) => `<span class="broken-link">${escapeHtml(text)}</span>`;

/** Adds `[[target|label]]` and `[@source]`. */
export function wikiSyntax(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("link", "wiki", (state, silent) => {
    // A silent call comes from the scan of a link's label, which must not find a link inside it.
    const isDefined = (label: string) =>
      Boolean(state.env.references?.[markdown.utils.normalizeReference(label)]);
    const syntax = silent ? undefined : wikiSyntaxAt(state.src, state.pos, isDefined);
    if (!syntax || syntax.end > state.posMax) return false;
    state.push("wiki", "", 0).meta = syntax;
    state.pos = syntax.end;
    return true;
  });
  markdown.renderer.rules.wiki = (tokens, at, _, links: Links) => renderWikiSyntax(tokens[at]?.meta, links);
}

export function renderWikiSyntax(syntax: WikiSyntax, links: Links): string {
  if (syntax.kind === "citation") return syntax.ids.map(({ id }) => citation(id, links)).join("");
  const { target, label } = syntax;
  const to = links.follow("wikilink", target);
  if (!to) return unlinked(label || target);
  return `<a href="${escapeHtml(to.href)}">${escapeHtml(label || to.title || target)}</a>`;
}

function citation(id: string, links: Links): string {
  const source = links.cite(id);
  if (!source) return unlinked(`[@${id}]`);
  const [href, title] = [source.href, source.title].map(escapeHtml);
  return `<sup class="citation"><a href="${href}" title="${title}">[${source.number}]</a></sup>`;
}
