import { posix } from "node:path";
import { pathBelow, pathIn } from "../links/layout.js";
import { repositoryPathOf } from "../links/okf-files.js";
import { footnotesIn } from "../markdown/footnotes.js";
import type { Page, PageSource } from "../pages/model.js";

/** A page of a bundle. Both paths are from the project root. */
export interface BundlePlace {
  dir: string;
  path: string;
}

/** What a source's `resource` names: a file of the repository, a web page, a part of the bundle, or else mere words. */
export function resourceTarget(
  resource: string,
  { dir, path }: BundlePlace,
): { type: string; target: string } {
  const file = repositoryPathOf(resource);
  if (file !== undefined) return { type: "file", target: file };
  if (/^https?:\/\//i.test(resource)) return { type: "web", target: resource };
  const concept = /^([^\s:#]+)\.md(?:#\S*)?$/.exec(resource)?.[1];
  // OKF says that a path starts at its page, but its own samples start theirs at the bundle's root. A page's name is
  // looked for in both places later. A file's is not, and a wrong guess would call it gone.
  if (!/^\.{0,2}\/(?!\/)/.test(resource))
    return concept ? { type: "wiki", target: concept } : { type: "manual", target: resource };
  const written = concept ? `${concept}.md` : resource;
  const whole = written.startsWith("/") ? pathIn(dir, written.slice(1)) : `${posix.dirname(path)}/${written}`;
  const below = concept && pathBelow(dir, posix.normalize(whole));
  return below
    ? { type: "wiki", target: below.slice(0, -".md".length) }
    : { type: "file", target: posix.normalize(whole) };
}

/** The footnotes whose label is a source's id, in any case. The others are ordinary footnotes. */
export function citedByFootnote(body: string, bodyLine: number, sources: PageSource[]): Page["citations"] {
  const declared = sources.flatMap(({ id }) => id ?? []);
  const ids = new Map([
    ...declared.map((id) => [id.toLowerCase(), id] as const),
    ...declared.map((id) => [id, id] as const),
  ]);
  return (ids.size > 0 ? footnotesIn(body) : []).flatMap(({ target, line }) => {
    const id = ids.get(target) ?? ids.get(target.toLowerCase());
    return id ? { id, line: line + bodyLine - 1 } : [];
  });
}
