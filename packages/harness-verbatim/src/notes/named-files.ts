import { posix } from "node:path";
import { scanMarkdown } from "@codealmanac/wiki-format/markdown";
import { linkPath } from "../links/target.js";
import type { SourceNote } from "./note.js";
import type { ProjectFiles } from "./project-files.js";

/** A log can name thousands, and the wiki refuses frontmatter over 256 KB. */
const MAX_FILES = 500;

/** The project's files and folders that a note links to or names, from the project root. */
export function namedFiles(note: SourceNote, files: ProjectFiles, wikiDir: string): string[] {
  const folder = posix.dirname(note.label);
  const { references, codeSpans } = scanMarkdown(note.body);
  const linked = references
    .filter(({ kind }) => kind === "link")
    .map(({ target }) => linkPath(target))
    .map((path) => path && (files.find(folder, path) ?? files.find(".", path)));

  const quoted = [
    ...codeSpans.map(({ text }) => text.trim()),
    ...references.filter(({ kind }) => kind === "wikilink").map(({ target }) => target),
  ];
  const words = (note.text.replace(/:\/\/\S+/g, " ").match(/[\p{L}\p{M}\p{N}_@+./-]+/gu) ?? [])
    .filter((word) => word.length < 1000)
    .map((word) => word.replace(/(?<!\.)\.+$/, ""))
    .filter((word) => /[./]/.test(word));
  const named = [...new Set([...quoted, ...words])]
    .filter((word) => /^(?!\/).*[\p{L}\p{N}]/u.test(word))
    .map((word) => {
      const path = files.find(".", word) ?? files.find(folder, word);
      // `test` in backticks is more often a word than the folder.
      return path?.endsWith("/") && !word.includes("/") ? undefined : path;
    });

  return [...new Set([...linked, ...named])]
    .filter((path): path is string => Boolean(path))
    .filter((path) => path !== note.origin.path && !path.startsWith(`${wikiDir}/`))
    .slice(0, MAX_FILES)
    .sort();
}
