import { posix } from "node:path";
import type { Page, RecordName } from "@codealmanac/wiki-format";
import {
  classifyLink,
  isBelow,
  type Layout,
  type LinkResolver,
  pageIdOf,
  stemOf,
} from "@codealmanac/wiki-format/links";
import { groupBy } from "../../model/lists.js";

/** The pages among which a record is sought. Each list is made only if it is needed. */
export interface Records {
  /** The path of each id, and a resolver of links among them. */
  names(): Pick<LinkResolver, "resolve"> & { paths: Map<string, string> };
  list(): Pick<Page, "id" | "title" | "path">[];
}

/** The number with which a name, a file's name or a title begins: `ADR-0012`, `0012-queues`, `12. Queues`. */
const NUMBERED = /^(?:(?:m?adr|decision|record|(rfc))[ _-]?)?#?0*(\d+)(?![a-z\d]|[.-]\d)/i;

/** An RFC is numbered apart from the decision records. */
function numberOf(name: string): string | undefined {
  const [, series = "", number] = NUMBERED.exec(name) ?? [];
  return number && series.toLowerCase() + number;
}

/** Finds the page that a status names by a link, an id or a number. Where several would fit, it finds none. */
export function createRecordFinder(layout: Layout, records: Records) {
  const names = records.names();
  let numbered: Map<string | undefined, { path: string }[]> | undefined;

  function byLink(from: string, kind: "link" | "wikilink", target: string) {
    const link = classifyLink(layout, from, { kind, target, line: 1, start: 0, end: 0 });
    return link && ("via" in link ? ({ kind: "file" } as const) : names.resolve(from, link));
  }

  /** Each folder may count from one, so the record's own comes first, and then those beside it. */
  function byNumber(from: string, name: string): string | undefined {
    const number = numberOf(name);
    if (number === undefined) return undefined;
    numbered ??= groupBy(records.list(), ({ id, title }) => numberOf(stemOf(id)) ?? numberOf(title));
    const paths = (numbered.get(number) ?? []).map(({ path }) => path);
    const folder = posix.dirname(from);
    const beside = paths.filter((path) => posix.dirname(path) === folder);
    // Elsewhere, a short number is more likely that of a chapter.
    const near = paths.filter(
      (path) => isBelow(posix.dirname(folder), path) && /^(?:m?adr|\d{3})/i.test(stemOf(path)),
    );
    const found = beside.length > 0 ? beside : near;
    return found.length === 1 ? found[0] : undefined;
  }

  /** Both `from` and the result are the paths of pages. */
  return (from: string, { kind, target }: RecordName): string | undefined => {
    const to = byLink(from, kind === "link" ? "link" : "wikilink", target);
    if (to?.kind === "page") return names.paths.get(to.id);
    const file = stemOf(target.replace(/#.*/, ""));
    // A link to the web may lead to this same folder, but its number alone may be another project's.
    if (to === undefined && kind === "link") {
      const sibling = posix.join(posix.dirname(from), file);
      const isPage = names.paths.get(pageIdOf(layout, sibling) ?? "") === sibling;
      return sibling !== from && isPage ? sibling : undefined;
    }
    return to?.kind === "file" && kind === "link" ? undefined : byNumber(from, file || target);
  };
}
