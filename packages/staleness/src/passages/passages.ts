import { posix } from "node:path";
import { cleanFilePath, LINE_RANGE } from "@codealmanac/wiki-format/links";
import { type MarkdownBlock, markdownBlocks, scanPage } from "@codealmanac/wiki-format/markdown";
import { groupBy } from "../memo.js";
import type { WikiDocument } from "../model.js";
import { fileNamesIn, looksLikePath } from "../names/file-names.js";
import { mayBeAnothersFile } from "../names/others-files.js";
import { keyOf, withoutReferences } from "./keys.js";

/** A file or folder that a page refers to. The path starts at the top of the work tree. */
export interface Citation {
  path: string;
  line: number;
  /** The first and last of the lines that are cited. */
  range?: [number, number];
}

/** A paragraph, list item, table row, heading or code block. Its lines are those of the file. */
export interface Passage extends Pick<MarkdownBlock, "kind" | "text" | "line" | "endLine"> {
  /** Its text without link targets, citations and paths. */
  plain: string;
  /** Stays the same for as long as the passage says the same. */
  key: string;
  spans: string[];
  /** The files that it cites or links to. */
  cited: Citation[];
  /** The code spans that look like paths. Each counts only if the repository had such a path. */
  mentioned: Citation[];
  /** Those of its names for files in which no path ends now. */
  tails: string[];
}

export interface ReadDocument {
  /** It is a page of people's docs, which need not cite its files, and so is compared with the whole repository. */
  citesNothing: boolean;
  document: WikiDocument;
  /** The page's path, from the top of the work tree. */
  path: string;
  passages: Passage[];
  /** Every file that the page declares or links to. */
  cited: Citation[];
  /** Those of their paths that must be there, even if they never were. */
  required: string[];
}

/** Divides a page into its passages, and finds the files that each of them cites. */
export function readDocument(document: WikiDocument): ReadDocument {
  const { page, root = "", linkedFiles = [], findFile } = document;
  const citation = (written: string, line: number): Citation[] => {
    const path = posix.join(root, cleanFilePath(written));
    const [, first, last = first] = LINE_RANGE.exec(written) ?? [];
    if (posix.isAbsolute(written) || /^\.\.(?:\/|$)|^\.\/?$/.test(path)) return [];
    return [{ path, line, range: first ? [Number(first), Number(last)] : undefined }];
  };
  const references = [...page.files, ...linkedFiles];
  const ranges = declaredRanges(document);
  const cited = references.flatMap(({ path, line }) => citation(ranges.get(path) ?? path, line));
  const sources = groupBy(page.sources, ({ id = "" }) => id);
  const viaSources = page.citations.flatMap(({ id, line }) =>
    (sources.get(id) ?? []).flatMap(({ type, target }) =>
      type === "file" && target ? citation(ranges.get(target) ?? target, line) : [],
    ),
  );

  const shift = page.bodyLine - 1;
  const spans = groupBy(scanPage(page).codeSpans, ({ line }) => String(line + shift));
  const byLine = groupBy([...cited, ...viaSources], ({ line }) => String(line));
  const passages = markdownBlocks(page.body).map(({ text, ...at }): Passage => {
    const [line, endLine] = [at.line + shift, at.endLine + shift];
    const lines = Array.from({ length: endLine - line + 1 }, (_, offset) => String(line + offset));
    const own = lines.flatMap((each) => spans.get(each) ?? []).map((span) => span.text.trim());
    // Code holds no code spans, so this is the indented text of an admonition or a component.
    const kind = at.kind === "code" && own.length > 0 ? "paragraph" : at.kind;
    const placed = findFile
      ? fileNamesIn(kind === "code" ? "" : text, own).map((name) => {
          const place = findFile(page.path, name);
          return {
            name,
            ...(mayBeAnothersFile(page, text, name) ? { found: place.found, absent: [] } : place),
          };
        })
      : [];
    const paths = findFile
      ? placed.flatMap(({ name, found, absent }) =>
          [found ?? [], absent].flat().map((path) => path + (LINE_RANGE.exec(name)?.[0] ?? "")),
        )
      : own.filter(looksLikePath);
    const plain = withoutReferences(text);
    return {
      kind,
      text,
      line,
      endLine,
      plain,
      key: keyOf(plain),
      spans: own,
      cited: lines.flatMap((each) => byLine.get(each) ?? []),
      mentioned: paths.flatMap((path) => citation(path, line)),
      tails: placed.flatMap(({ tail }) => tail ?? []),
    };
  });
  // In people's docs, a link to what was never there is an example, or leads to a page that their site builds.
  const declared = page.files.filter(({ via }) => via === "files" || via === "sources");
  const required = findFile ? declared.flatMap(({ path, line }) => citation(path, line)) : cited;
  return {
    document,
    citesNothing: findFile !== undefined,
    path: posix.join(root, page.path),
    passages,
    cited,
    required: required.map(({ path }) => path),
  };
}

/** The sentences of a passage, each on one line. */
export const sentencesOf = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .split(/(?<=[.!?]) (?=[A-Z`*[])/);

/** The declared files that name some lines, as `src/a.ts:10-20` or with a `lines` key: that spelling, by path. */
function declaredRanges({ page: { frontmatter, sources } }: WikiDocument): Map<string, string> {
  const written = [frontmatter.files, frontmatter.sources].flat().flatMap((entry: unknown) => {
    if (typeof entry === "string") return entry.split(",").map((each) => each.trim());
    if (typeof entry !== "object" || entry === null || !("path" in entry)) return [];
    return "lines" in entry ? `${entry.path}:${entry.lines}` : String(entry.path);
  });
  const resources = sources.flatMap(({ type, target }) => (type === "file" && target ? target : []));
  return new Map(
    [...resources, ...written]
      .filter((each) => LINE_RANGE.test(each))
      .map((each) => [cleanFilePath(each), each]),
  );
}
