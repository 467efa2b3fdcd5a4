import { posix } from "node:path";
import type { PageLink } from "../pages/model.js";
import { withoutExtension } from "./extensions.js";
import { createForeignResolver } from "./foreign-links.js";
import { slugOf, stemOf } from "./ids.js";
import { foreignFolderOf, type Layout } from "./layout.js";
import { createPageIds } from "./page-ids.js";
import { cleanFilePath, linkedPath } from "./targets.js";

/** Where a link leads. */
export type LinkTarget =
  | { kind: "page"; id: string }
  /** From the project root. Whether it exists is not checked. */
  | { kind: "file"; path: string }
  /** `candidates` holds the pages that share the name, when that is the fault. */
  | { kind: "broken"; candidates: string[] };

/** The one rule for which page or file a link means. */
export interface LinkResolver {
  /** `from` is the path of the page that holds the link. */
  resolve(from: string, link: Pick<PageLink, "kind" | "target">): LinkTarget;
  /** The pages that `name` may mean: by id, then by id in any case, then by last part. */
  named(name: string): string[];
}

const EXTENSION = /\.(?!md$)[a-z][a-z0-9]*$/i;

/**
 * `exists` tells whether a path from the project root is there: `[[Makefile]]` may be a page or a file. `textAt` gives
 * a page's text, whose frontmatter may set its address on a site.
 */
export function createLinkResolver(
  layout: Layout,
  pageIds: Iterable<string>,
  exists: (path: string) => boolean,
  textAt?: (path: string) => string | undefined,
): LinkResolver {
  const ids = new Set(pageIds);
  const pages = createPageIds(layout, ids, exists);
  const foreign = createForeignResolver({ layout, ids, pageAt: pages.at, exists, textAt });
  let bySlug: Map<string, string[]> | undefined;

  function named(written: string, counts: (id: string) => boolean = () => true): string[] {
    const name = withoutExtension(written).normalize("NFC");
    if (ids.has(name) && counts(name)) return [name];
    bySlug ??= groupByStem(ids);
    const alike = bySlug.get(slugOf(stemOf(name)))?.filter(counts) ?? [];
    const lower = name.toLowerCase();
    const tests = [
      (id: string) => id.toLowerCase() === lower,
      (id: string) => id.toLowerCase().endsWith(`/${lower}`),
      () => !name.includes("/"),
    ];
    return tests.map((test) => alike.filter(test)).find((found) => found.length > 0) ?? [];
  }

  function pageAt(path: string): string | undefined {
    const base = path.replace(/\/$/, "");
    return pages.at(base) ?? pages.at(`${base}.md`) ?? pages.at(`${base}/README.md`);
  }

  /** A name is sought among the included pages, or among the wiki's, only if the link's own side has no such page. */
  function namedFrom(from: string, name: string): string[] {
    const side = pages.sideOf(from);
    const near = side ? named(name, side) : [];
    return near.length > 0 ? near : named(name);
  }

  function resolve(from: string, { kind, target }: Pick<PageLink, "kind" | "target">): LinkTarget {
    const folder = target === "" ? undefined : foreignFolderOf(layout, from);
    if (folder && kind === "link") return foreign.link(folder, from, target);
    const path = kind === "link" ? linkedPath(from, target) : cleanFilePath(target);
    const direct = pageAt(target === "" ? from : path);
    if (direct !== undefined) return { kind: "page", id: direct };
    const candidates = kind === "wikilink" || !target.includes("/") ? namedFrom(from, target) : [];
    const [only] = candidates;
    // A file that is there beats a page whose name is merely alike: `[[package.json]]`, `package-json.md`.
    const sameName = only !== undefined && stemOf(only).toLowerCase() === stemOf(target).toLowerCase();
    if (!sameName && exists(path)) return { kind: "file", path };
    if (only !== undefined && candidates.length === 1) return { kind: "page", id: only };
    const sibling = kind === "wikilink" ? pageAt(posix.join(posix.dirname(from), target)) : undefined;
    if (sibling !== undefined) return { kind: "page", id: sibling };
    const attachment = folder && foreign.attachment(folder, from, path);
    if (attachment !== undefined) return { kind: "file", path: attachment };
    return only === undefined && EXTENSION.test(target)
      ? { kind: "file", path }
      : { kind: "broken", candidates };
  }

  return { resolve, named: (name) => named(name) };
}

function groupByStem(ids: Set<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const id of ids) {
    const slug = slugOf(stemOf(id));
    const group = groups.get(slug) ?? [];
    group.push(id);
    groups.set(slug, group);
  }
  return groups;
}
