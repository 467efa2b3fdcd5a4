// What an agent is told in a folder of someone else's, in place of our own purpose and page format.

import type { Dialect, Layout } from "@codealmanac/wiki-format/links";
import type { FolderStyle } from "../../check/folder-style.js";
import { okfConventions } from "./okf.js";

const MOST_KEYS = 20;

export const folderPurpose = ({
  wikiDir,
}: Layout) => `You keep the documentation in ${wikiDir}/ of this repository, \
which is called the wiki below. The team wrote it for readers of its own, in a style of its own, and may publish it. \
Learn from its pages who those readers are, and write as the team would.

Readers will believe what they read, so a wrong page does more harm than a missing one. Make the smallest change that \
makes a page true. Do not reword, reflow or reorder what is right.`;

const RELATIVE_LINKS =
  "Link to another page in Markdown, by its file's path from this page's folder, with the extension.";

const DIALECTS: Record<Dialect, string> = {
  plain:
    "Link to other pages as the pages beside yours do. Where they show no way, use a relative Markdown link with the extension.",
  mkdocs: `MkDocs builds this folder. ${RELATIVE_LINKS} Keep admonitions, attribute lists, snippets and macros as they are, \
and use none that the site does not.`,
  docusaurus: `Docusaurus builds this folder. ${RELATIVE_LINKS} Never change a page's \`id\` or \`slug\`, or a heading's \
\`{#id}\`, since addresses depend on them.`,
  mdbook: `mdBook builds this folder. ${RELATIVE_LINKS} A new page needs an entry in SUMMARY.md. Keep \`{{#include}}\` and its like.`,
  jekyll:
    "Jekyll builds this folder. Link to other pages as the pages beside yours do. Keep Liquid tags, and never change a `permalink`.",
  okf: "Link to other pages as the pages beside yours do.",
};

const MDX = `Pages may be compiled as MDX. Keep their imports, exports and components, and put \`{\` and \`<\` in backticks \
where they are text. Give a new page the extension of its neighbours.`;

function frontmatter({ keys }: FolderStyle): string {
  if (keys.length === 0) return "The pages have no frontmatter. Add none.";
  return `The frontmatter keys in use are ${JSON.stringify(keys.slice(0, MOST_KEYS))}. Give a new page those that its neighbours \
have, and bring in no other. When you change a page, keep its keys true.`;
}

export function folderFormat(dialect: Dialect, style: FolderStyle, topics: string[]): string {
  const rules = [
    "Before you write, read two or three pages beside the one in hand. Follow their language, tone, headings, line " +
      "width and file names, and their template if they have one.",
    dialect !== "okf" && frontmatter(style),
    topics.length > 0 && `Where a page has tags, reuse these: ${topics.join(", ")}.`,
    `${DIALECTS[dialect]} Link only to pages that exist, and keep the headings that other pages link to.`,
    !style.hasWikilinks && "Write no `[[wikilinks]]`.",
    !style.hasCitations && "Write no `[@id]` citations.",
    (style.hasMdx || dialect === "docusaurus") && MDX,
    "Put names and paths from the code in backticks, spelled exactly. That is how a page is later found to be out of date.",
    "Release notes, changelogs and records of past decisions tell what was true at their time. Do not bring them up to date, " +
      "unless the user names one.",
    style.navigation &&
      `${style.navigation} lists the site's pages, and you may not change it. If you add or remove a page, say in your \
reply which entry it needs.`,
  ];
  const format = `## Page format\n\n${rules.flatMap((rule) => (rule ? `- ${rule}` : [])).join("\n")}`;
  return dialect === "okf"
    ? `${format}\n\n${okfConventions(new Date().toISOString().replace(/\.\d+/, ""))}`
    : format;
}
