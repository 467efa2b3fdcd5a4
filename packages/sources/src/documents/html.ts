import { decodeText } from "@codealmanac/wiki-format/text";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import TurndownService from "turndown";

interface Anchor {
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

const SHORT_PAGE_CHARACTERS = 2000;

/** The text of a page, or undefined for a binary file. A charset from HTTP outranks the one in the page. */
export function decodePage(bytes: Uint8Array, declared?: string): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString("latin1");
  return decodeText(bytes, declared ?? /<meta[^>]+charset=["']?([\w-]+)/i.exec(head)?.[1])?.text;
}

export function toMarkdown(html: string): string {
  const service = new TurndownService({
    headingStyle: "atx",
    codeBlockStyle: "fenced",
    bulletListMarker: "-",
  });
  service.remove(["script", "style", "noscript", "nav", "head", "title"]);
  service.addRule("picture", { filter: "img", replacement: (_, node) => node.getAttribute("alt") ?? "" });
  service.addRule("cell", {
    filter: ["td", "th"],
    replacement: (text) => ` ${text.trim().replace(/\s+|\|/g, " ")} |`,
  });
  service.addRule("row", {
    filter: "tr",
    replacement(cells, node) {
      const isFirst = !node.previousElementSibling && !node.parentElement?.previousElementSibling;
      return `|${cells}\n${isFirst ? `|${" --- |".repeat(node.children.length)}\n` : ""}`;
    },
  });
  service.addRule("rows", { filter: ["thead", "tbody", "tfoot"], replacement: (rows) => rows });
  return service.turndown(html);
}

/** The article of a page, without its menus. With `url`, its links lead to the web. */
export function articleOf(html: string, url?: string): string {
  const { document } = parseHTML(/<body[\s>]/i.test(html) ? html : `<html><body>${html}</body></html>`);
  const links: ArrayLike<Anchor> = url ? document.querySelectorAll("a[href]") : [];
  for (const link of Array.from(links)) {
    link.setAttribute("href", URL.parse(link.getAttribute("href") ?? "", url)?.href ?? "");
  }
  const title = document.querySelector("title")?.textContent?.trim();
  const main = toMarkdown(
    (document.querySelector("main") ?? document.querySelector("body"))?.innerHTML ?? "",
  );
  // On a short page there is too little to tell the article from the rest, and nothing to gain.
  const article =
    main.length > SHORT_PAGE_CHARACTERS
      ? new Readability(document, { keepClasses: true }).parse()
      : undefined;
  const text = article?.content ? toMarkdown(article.content) : main;
  return title && text.trim() && !/^# /m.test(text) ? `# ${title}\n\n${text}\n` : `${text}\n`;
}
