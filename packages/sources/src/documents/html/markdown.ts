import TurndownService from "turndown";
import { codeSpan, fenced } from "../../code-marks.js";

/** A name such as `__init__` would be bold as it stands, and could not be searched for if escaped. So it becomes code. */
const withNamesAsCode = (escaped: string) =>
  escaped.replace(/(?:\w|\\_|[./](?=\w|\\_))+/g, (word) =>
    /\\_\\_[a-z]/i.test(word) ? `\`${word.replaceAll("\\", "")}\`` : word,
  );

function escapeText(text: string): string {
  return (
    TurndownService.prototype
      .escape(text)
      // An underscore within a word starts no emphasis, and an escaped name could not be searched for.
      .replace(/(?<=[\p{L}\p{N})∑∏∫])(?:\\_)+/gu, (run) => run.replaceAll("\\", ""))
      .replace(/<(?=[a-z/!?])|(?<!\\)~(?=~)|&(?=#?\w{1,32};)/gi, "\\$&")
      // A hyphen starts a list or a rule only before a space or another hyphen. Elsewhere it is a minus, as in `10^-3`.
      .replace(/^\\-(?=[\p{L}\p{N}])/u, "-")
      .replace(/^(\d{1,9})\) /, "$1\\) ")
  );
}

const service = new TurndownService({ headingStyle: "atx", emDelimiter: "*" });
service.escape = (text) => (text.includes("__") ? withNamesAsCode(escapeText(text)) : escapeText(text));
service.addRule("literal", { filter: "samp", replacement: (_, node) => node.textContent ?? "" });
service.addRule("struck", { filter: "del", replacement: (text) => `~~${text}~~` });
service.addRule("code", {
  filter: "pre",
  replacement(_, node) {
    const code: string = node.textContent ?? "";
    if (node.closest("td, th")) return `\n${codeSpan(code)}\n`;
    return `\n\n${fenced(code, node.getAttribute("lang") ?? "")}\n\n`;
  },
});
// Turndown's own rule counts the items before each one, which is quadratic, and ignores `value`.
service.addRule("item", {
  filter: "li",
  replacement(content, node) {
    const marker = `${node.getAttribute("value") ?? "-"} `;
    return `${marker}${content.trim().replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`)}\n`;
  },
});
service.addRule("cell", {
  filter: ["td", "th"],
  replacement(content) {
    const lines = content.split("\n").map((line) => line.trim());
    return ` ${lines.filter(Boolean).join("<br>").replaceAll("|", "\\|")} |`;
  },
});
service.addRule("row", {
  filter: "tr",
  replacement: (cells, node) =>
    `|${cells}\n${node.previousSibling ? "" : `|${" --- |".repeat(node.childNodes.length)}\n`}`,
});

/** Converts the HTML that `simplify` writes. */
export const toMarkdown = (html: string): string =>
  service.turndown(html.replace(/<\/del>(\s*)<del>/g, "$1"));
