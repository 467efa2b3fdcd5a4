import { footnoteAt, type WikiSyntax, wikiSyntaxAt } from "@codealmanac/wiki-format/markdown";
import type MarkdownIt from "markdown-it";
import { escapeHtml } from "./highlight.js";
import type { Links } from "./links.js";
import { isWebAddress } from "./routes.js";

export const unlinked = (text: string) => `<span class="broken-link">${escapeHtml(text)}</span>`;

/** Adds `[[target|label]]` and `[@source]`. A footnote whose label is a source's id cites it too. */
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
  markdown.inline.ruler.before("link", "footnote", (state, silent) => {
    const { written, id } = (!silent && footnoteAt(state.src, state.pos)) || {};
    if (!written || state.pos + written.length > state.posMax) return false;
    // A footnote that is only an address is shown as a link to it.
    if (isWebAddress(state.env.references?.[markdown.utils.normalizeReference(`^${id}`)]?.href ?? ""))
      return false;
    state.push("footnote", "", 0).content = id ?? "";
    state.pos += written.length;
    return true;
  });
  markdown.renderer.rules.footnote = (tokens, at, _, links: Links) => {
    const id = tokens[at]?.content ?? "";
    return links.cite(id) ? citation(id, links) : escapeHtml(`[^${id}]`);
  };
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
