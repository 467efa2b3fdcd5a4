// Docs that people write cite nothing. They name a file in passing: `src/retry.ts`, `retry.ts`, or by its address on
// GitHub. Which file is meant depends on the files that there are, so finding the names and placing them are apart.
import { posix } from "node:path";
import { cleanFilePath, LINE_RANGE, parseTarget } from "@codealmanac/wiki-format/links";
import { scanMarkdown } from "@codealmanac/wiki-format/markdown";
import { isCode } from "./file-kinds.js";
import { isFileName, LONGEST_TOKEN } from "./identifiers.js";

const PATH = /^[\w.@][\w.@+/-]*$/;
const DOTTED_OR_KNOWN = /\.[A-Za-z]\w*$|^[A-Z][a-z]+file$/;
const ADDRESS =
  /\bhttps?:\/\/(?:www\.)?github\.com\/[\w.-]+\/[\w.-]+\/(?:blob|tree)\/[^\s<>()[\]"'`|]{1,500}/gi;
const ADDRESS_PARTS = /^https?:\/\/[^/]+\/([^/]+\/[^/]+)\/\w+\/(.+)/i;

/** Whether a code span is a path by its look alone. */
export function looksLikePath(span: string): boolean {
  const path = pathOfSpan(span);
  return path.includes("/") || isFileName(path);
}

function pathOfSpan(span: string): string {
  const path = span.length > LONGEST_TOKEN ? "" : span.replace(LINE_RANGE, "");
  return PATH.test(path) ? path : "";
}

/** What may name a file in a text with these code spans. `config.load` is among them, as only the files can tell. */
export function fileNamesIn(text: string, spans: string[]): string[] {
  const paths = spans.filter((span) => looksLikePath(span) || DOTTED_OR_KNOWN.test(pathOfSpan(span)));
  const addresses = (text.match(ADDRESS) ?? []).map((address) => address.replace(/[.,;:!?*]{1,9}$/, ""));
  return [...new Set([...paths, ...addresses])];
}

/** What may name a file anywhere in some Markdown. */
export const fileNamesOf = (markdown: string) =>
  fileNamesIn(
    markdown,
    scanMarkdown(markdown).codeSpans.map(({ text }) => text.trim()),
  );

/** A name without its lines, and an address without its host, anchor and query. It ends as the file's path does. */
export function pathOfName(name: string): string {
  const [, , rest] = ADDRESS_PARTS.exec(name) ?? [];
  return cleanFilePath(rest === undefined ? name : (parseTarget("link", rest)?.target ?? ""));
}

/** Where a name may lead. Paths start at the root of the documents. */
export interface Placement {
  /** The file or folder that is meant, if it is there. */
  found?: string;
  /** Paths that are not there, and count only if they once were. */
  absent: string[];
  /** The name, if no file ends so now. One may have once. */
  tail?: string;
}

export type FileFinder = (page: string, name: string) => Placement;

/** A repository on GitHub that the checkout is a clone of. */
export interface Upstream {
  /** As `owner/name`. */
  name: string;
  /** The names that stand for its default branch. */
  branches: string[];
}

/**
 * Places names among `files`: from the page's folder, from the root, or as the end of just one file's path.
 * `root` is the folder of the work tree at which `files` and the pages' paths start.
 */
export function createFileFinder(files: string[], upstreams: Upstream[] = [], root = ""): FileFinder {
  const present = new Set<string>();
  const byLastPart = new Map<string, string[]>();
  for (const file of new Set(files)) {
    for (let path = file; path !== "." && !present.has(path); path = posix.dirname(path)) present.add(path);
    const alike = byLastPart.get(posix.basename(file)) ?? [];
    alike.push(file);
    byLastPart.set(posix.basename(file), alike);
  }
  const isPresent = (path: string) => present.has(path.replace(/\/$/, ""));

  function placeAddress(repository: string, branchAndPath: string): Placement {
    const branch = upstreams
      .flatMap(({ name, branches }) => (name.toLowerCase() === repository.toLowerCase() ? branches : []))
      .find((each) => branchAndPath.startsWith(`${each}/`));
    const path = branch && posix.relative(`/${root}`, `/${branchAndPath.slice(branch.length + 1)}`);
    if (!path) return { absent: [] };
    return isPresent(path) ? { found: path, absent: [] } : { absent: [path] };
  }

  return (page, name) => {
    const path = pathOfName(name);
    const [, repository] = ADDRESS_PARTS.exec(name) ?? [];
    if (repository) return placeAddress(repository, path);
    const exact = [...new Set([posix.join(posix.dirname(page), path), path])];
    const found = exact.find(isPresent);
    if (found) return { found, absent: [] };
    const ending = (byLastPart.get(posix.basename(path)) ?? []).filter((file) => file.endsWith(`/${path}`));
    if (ending.length === 0) return looksLikePath(name) ? { absent: exact, tail: path } : { absent: [] };
    // A bare name is still right when its file has moved, and a path is not.
    const absent = path.includes("/") ? exact : [];
    return { found: ending.length === 1 ? ending.find(isCode) : undefined, absent };
  };
}
