// The links and headings of a text, as the CommonMark reference library reads them and as we do.
import { unescape as unescapePercent } from "node:querystring";
import { Parser } from "commonmark";
import { decodeHTMLStrict } from "entities/decode";
import GithubSlugger from "github-slugger";
import { scanMarkdown } from "../src/markdown/index.js";
import { sectionsOf } from "../src/pages/sections.js";

/** The library percent-encodes targets. An address with a scheme may be an autolink, which we do not report. */
const comparable = (targets) =>
  [...new Set(targets.map((target) => unescapePercent(target)))]
    .filter((target) => target !== "" && !/^[a-z][a-z\d+.-]*:/i.test(target))
    .sort();

function* nodesIn(root) {
  const walker = root.walker();
  for (let step = walker.next(); step; step = walker.next()) if (step.entering) yield step.node;
}

/** What a browser takes for the element's text. A heading over two lines has a space between them for us. */
function textOf(node) {
  if (node.type === "image" || node.type === "html_inline") return "";
  if (node.type.endsWith("break")) return " ";
  let text = node.literal ?? "";
  for (let child = node.firstChild; child; child = child.next) text += textOf(child);
  return text;
}

export function theirs(text) {
  const parser = new Parser();
  const targets = [];
  // The tree keeps no definitions, and its table of them keeps only the first of each label.
  const { parseReference } = parser.inlineParser;
  parser.inlineParser.parseReference = function (rest, table) {
    const own = {};
    parseReference.call(this, rest, own);
    targets.push(...Object.values(own).map(({ destination }) => destination));
    return parseReference.call(this, rest, table);
  };
  const slugger = new GithubSlugger();
  const headings = [];
  for (const node of nodesIn(parser.parse(text))) {
    if (node.type === "link" || node.type === "image") targets.push(node.destination);
    if (node.type === "heading") headings.push(`${node.level} ${slugger.slug(textOf(node))}`);
  }
  return { targets: comparable(targets), headings };
}

export function ours(text) {
  const { references, headings } = scanMarkdown(text);
  const links = references.filter(({ kind }) => kind === "link" || kind === "image");
  const unescaped = (target) =>
    target.replace(/\\([!-/:-@[-`{-~])|&#?\w+;/g, (all, char) => char ?? decodeHTMLStrict(all));
  return {
    targets: comparable(links.map(({ start, end }) => unescaped(text.slice(start, end)))),
    headings: sectionsOf(text, headings, 1)
      .filter(({ level }) => level > 0)
      .map(({ level, anchor }) => `${level} ${anchor}`),
  };
}
