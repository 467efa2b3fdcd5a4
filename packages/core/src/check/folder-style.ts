// A folder of someone else's keeps its own style. What that is, is read off its pages, told to the agent, and checked.

import { readFrontmatter } from "@codealmanac/wiki-format";
import type { Layout } from "@codealmanac/wiki-format/links";
import { scanMarkdown, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { type NavigationFile, navigationOf } from "../project/navigation.js";
import type { Project } from "../project/project.js";

/** How the pages of a folder of someone else's are written. */
export interface FolderStyle {
  /** The frontmatter keys in use, in lower case, the commonest first. */
  keys: string[];
  hasWikilinks: boolean;
  hasCitations: boolean;
  hasMdx: boolean;
  /** The file outside the folder that lists its pages, from the project root. */
  navigation?: NavigationFile["path"];
}

/** The keys that an agent or a command would bring along from a wiki of ours. */
const OUR_KEYS = [
  ...["summary", "topics", "sources", "files", "verified", "questions"],
  ...["corrections", "archived_at", "superseded_by", "verbatim"],
];
/** OKF defines these too, so every bundle may have them. */
const OKF_KEYS = ["sources", "verified"];

const partsOf = (bytes: Buffer | undefined) => splitFrontmatter((bytes && decodeText(bytes)?.text) ?? "");

function keysIn(bytes: Buffer | undefined): string[] {
  const { yaml } = partsOf(bytes);
  return yaml ? Object.keys(readFrontmatter(yaml).data).map((key) => key.toLowerCase()) : [];
}

function referencesIn(bytes: Buffer | undefined, kind: "wikilink" | "citation") {
  const { body } = partsOf(bytes);
  if (!body.includes(kind === "wikilink" ? "[[" : "@")) return [];
  return scanMarkdown(body).references.filter((reference) => reference.kind === kind);
}

const usesKind = (pages: Map<string, Buffer>, kind: "wikilink" | "citation") =>
  [...pages.values()].some((bytes) => referencesIn(bytes, kind).length > 0);

/** The frontmatter keys of these pages, in lower case, the commonest first. */
export function keysInUse(pages: Map<string, Buffer>): string[] {
  const counts = new Map<string, number>();
  for (const key of [...pages.values()].flatMap(keysIn)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

export function styleOf(project: Project, pages: Map<string, Buffer>): FolderStyle {
  return {
    keys: keysInUse(pages),
    hasWikilinks: usesKind(pages, "wikilink"),
    hasCitations: usesKind(pages, "citation"),
    hasMdx: [...pages.keys()].some((path) => /\.mdx$/i.test(path)),
    navigation: navigationOf(project)?.path,
  };
}

/** What the edits bring of our own format to a folder whose `pages` have none of it. */
export function styleProblems({ dialect }: Layout, pages: Map<string, Buffer>, edits: Edit[]): Problem[] {
  if (!dialect) return [];
  const problem = (path: string, what: string, fix: string) => ({
    code: "foreign-style",
    path,
    message: `no page of this folder has ${what}; ${fix}`,
  });
  const isOurs = (key: string) => OUR_KEYS.includes(key) && !(dialect === "okf" && OKF_KEYS.includes(key));
  const written = edits.flatMap(({ path, after }) =>
    keysIn(after)
      .filter(isOurs)
      .map((key) => ({ path, key })),
  );
  const known = written.length > 0 ? keysInUse(pages) : [];
  const bringing = (kind: "wikilink" | "citation") => {
    const having = edits.filter(({ after }) => referencesIn(after, kind).length > 0);
    return having.length === 0 || usesKind(pages, kind) ? [] : having;
  };
  return [
    ...written
      .filter(({ key }) => !known.includes(key))
      .map(({ path, key }) => problem(path, `the frontmatter key ${key}`, "remove it")),
    ...bringing("wikilink").map(({ path }) => problem(path, "a [[wikilink]]", "write a Markdown link")),
    ...bringing("citation").map(({ path }) =>
      problem(path, "an [@id] citation", "name the source in the text"),
    ),
  ];
}
