import { readFile } from "node:fs/promises";
import { posix, resolve } from "node:path";
import type { HarnessRequest, HarnessSource, SourceOrigin } from "@codealmanac/core";
import { splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { decodeText } from "@codealmanac/wiki-format/text";
import { isMap, isNode, isScalar, parseDocument, visit, YAMLMap } from "yaml";
import { digestOf } from "../wiki/mark.js";
import { firstHeading } from "./describe.js";
import { firstSentences } from "./summary.js";

export interface SourceNote {
  label: string;
  origin: SourceOrigin;
  /** Whether it is a file or piped text, and not what a reader made of an address. */
  isFile: boolean;
  /** The source as it was read, with every line ending as a line feed. */
  text: string;
  digest: string;
  /** Its own frontmatter. */
  fields: YAMLMap;
  /** The frontmatter as written, in which the ranges of `fields` lie. */
  yaml?: string;
  /** The page's Markdown, before links are re-pointed. */
  body: string;
  title: string;
  summary: string;
}

// Documents arrive as the Markdown that was extracted from them.
const MARKDOWN = new Set(["pdf", "docx", "html", "htm", "md", "markdown", "mdown", "mkd", "mdx"]);
const PLAIN_PROSE = new Set(["", "txt", "text", "rst", "adoc", "org"]);

export async function readNote({ cwd, signal }: HarnessRequest, source: HarnessSource): Promise<SourceNote> {
  const { label } = source;
  const text = decodeText(await readFile(resolve(cwd, source.path), { signal }))?.text.replace(
    /\r\n?/g,
    "\n",
  );
  if (text === undefined) throw new Error(`${label} is not text; convert it to text or Markdown`);
  const origin = source.origin ?? { id: `source-${digestOf(label)}`, type: "manual", title: label };
  const { name, base, ext } = posix.parse(label);
  const extension = ext.slice(1).toLowerCase();
  const isFile = ["file", "manual"].includes(origin.type);
  const common = { label, origin, isFile, text, digest: digestOf(text) };
  const fallback = `Filed verbatim from ${label}.`;

  // Readers of other origins (the web, a pull request) hand over Markdown, whatever the label ends in.
  if (isFile && !MARKDOWN.has(extension) && (label !== "stdin" || isJson(text))) {
    const isProse = PLAIN_PROSE.has(extension) && !isJson(text);
    // Outside Markdown, an indented paragraph is no code.
    const summary = (isProse && firstSentences(text.replace(/^[ \t]+/gm, ""))) || fallback;
    return { ...common, fields: new YAMLMap(), body: fenced(text, extension), title: base, summary };
  }

  const { fields, yaml, lead, prose } = separate(text);
  // A conversation's headings only say who speaks, so it is named after what was said first.
  if (origin.type === "conversation") {
    const title = firstSentences(prose, 80) || label;
    return { ...common, fields, yaml, body: lead + prose, title, summary: firstSentences(prose) || fallback };
  }
  const unnamed = label === "stdin" ? firstSentences(prose.trim().split("\n", 1).join(""), 80) : "";
  return {
    ...common,
    fields,
    yaml,
    body: lead + prose,
    title: textField(fields, "title") || firstHeading(prose) || unnamed || name,
    summary:
      textField(fields, "summary") || textField(fields, "description") || firstSentences(prose) || fallback,
  };
}

/** Frontmatter that cannot move into the page's own stays in the text. */
function separate(text: string): { fields: YAMLMap; yaml?: string; lead: string; prose: string } {
  const { yaml, body } = splitFrontmatter(text);
  const fields = new YAMLMap();
  const [tomlBlock, toml] = /^\+\+\+\n(.*?\n)\+\+\+(?:\n|$)/s.exec(text) ?? [];
  if (tomlBlock && toml)
    return { fields, lead: `${fenced(toml, "toml")}\n`, prose: text.slice(tomlBlock.length) };
  if (yaml === undefined) return { fields, lead: "", prose: text };
  const document = parseDocument(yaml);
  let movable = document.errors.length === 0 && document.warnings.length === 0;
  // An alias would lose its anchor when keys are moved.
  visit(document, {
    Alias() {
      movable = false;
    },
  });
  if (movable && isMap(document.contents) && document.contents.items.every(({ key }) => isScalar(key))) {
    return { fields: document.contents, yaml, lead: "", prose: body };
  }
  // Without a key it was never frontmatter, but prose between two rules.
  if (!/^\S.*:/m.test(yaml)) return { fields, lead: "", prose: text };
  return { fields, lead: `${fenced(yaml, "yaml")}\n`, prose: body };
}

/** The wiki reads keys in any case. */
export function fieldOf(fields: YAMLMap, key: string): unknown {
  return fields.items.find((pair) => String(pair.key).toLowerCase() === key)?.value;
}

/** A list of names, in which `a, b` is a list too. Undefined for any other value. */
export function namesOf(value: unknown): string[] | undefined {
  const plain: unknown = isNode(value) ? value.toJSON() : value;
  const names: unknown[] = typeof plain === "string" ? plain.split(",") : [plain].flat();
  return names.every((name) => typeof name === "string" || typeof name === "number")
    ? names.map((name) => String(name).trim()).filter(Boolean)
    : undefined;
}

function textField(fields: YAMLMap, key: string): string {
  const node = fieldOf(fields, key);
  return isScalar(node) && node.value !== null ? (node.source ?? "").replace(/\s+/g, " ").trim() : "";
}

function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${/^\w+$/.test(language) ? language : ""}\n${text}${text.endsWith("\n") ? "" : "\n"}${fence}\n`;
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
