import { AlmanacError } from "../errors.js";
import { pageIdOf, slugOf, stemOf } from "../pages/ids.js";
import type { Page, PageSource } from "../pages/model.js";
import { findSection } from "../pages/sections.js";
import type { IndexView, PageSummary } from "../ports/page-index.js";
import { namesOf, type OpenWiki } from "./open.js";
import { referenceKey } from "./references.js";
import { meaningsOf } from "./typed-paths.js";

export interface ShownPage extends PageSummary {
  /** From the project root. */
  files: string[];
  sources: Omit<PageSource, "line">[];
  /** Ids of the pages that it links to. */
  links: string[];
  /** Ids of the pages that link to it. */
  backlinks: string[];
  /** The whole body, or the section asked for with its subsections. */
  body: string;
}

type Names = ReturnType<typeof namesOf>;
const SUGGESTIONS = 3;

export function showPage(wiki: OpenWiki, view: IndexView, cwd: string, typed: string): ShownPage {
  const names = namesOf(wiki);
  const locate = (name: string) => pathOf(wiki, names, cwd, name);
  // A file's name may hold a `#`, and so may a heading.
  const hash = typed.indexOf("#");
  const cut = hash === -1 || locate(typed) ? typed.length : hash;
  const [name, heading] = [typed.slice(0, cut), typed.slice(cut + 1)];
  const page = view.page(locate(name) ?? "");
  if (!page) throw notFound(view, names, name);
  const unreadable = page.problems.find(({ code }) => code === "unreadable-page");
  if (unreadable) throw new AlmanacError(unreadable.code, `${page.path}: ${unreadable.message}`);

  const { id, title, summary, path, topics } = page;
  const targets = page.links.map((link) => names.resolve(path, link));
  const backlinks = view.referencesByKey(referenceKey(path)).flatMap(({ from, kind, target }) => {
    const to = kind === "file" ? undefined : names.resolve(from, { kind, target });
    return to?.kind === "page" && to.id === id && from !== path ? (pageIdOf(wiki.project, from) ?? []) : [];
  });
  const linkedFiles = targets.filter((to) => to.kind === "file");
  return {
    ...{ id, title, summary, path, topics },
    files: [...new Set([...page.files, ...linkedFiles].map((file) => file.path))],
    sources: page.sources.map(({ line: _, ...source }) => source),
    links: [...new Set(targets.flatMap((to) => (to.kind === "page" && to.id !== id ? to.id : [])))],
    backlinks: [...new Set(backlinks)].sort(),
    body: heading ? sectionText(page, heading) : page.body,
  };
}

function pathOf(wiki: OpenWiki, names: Names, cwd: string, name: string): string | undefined {
  const exact = names.paths.get(name);
  if (exact) return exact;
  const files = meaningsOf(wiki.project.root, cwd, name).flatMap((path) => [path, `${path}.md`]);
  const file = files.find((path) => wiki.stamps.has(path));
  if (file) return file;
  const [only, another] = names.named(name.replaceAll("\\", "/").replace(/\/$/, ""));
  return only === undefined || another !== undefined ? undefined : names.paths.get(only);
}

function notFound(view: IndexView, names: Names, name: string): AlmanacError {
  const sharing = names.named(name);
  if (sharing.length > 1) {
    return new AlmanacError("page-not-found", `${sharing.length} pages are named "${name}"`, {
      hint: `Name one of: ${sharing.join(", ")}`,
    });
  }
  const slug = slugOf(stemOf(name));
  const hits = slug ? view.search({ text: slug, includeArchive: true, limit: SUGGESTIONS }) : [];
  const containing = [...names.paths.keys()].filter((id) => slug && id.toLowerCase().includes(slug));
  const near = [...new Set([...containing, ...hits.map(({ id }) => id)])].slice(0, SUGGESTIONS);
  return new AlmanacError("page-not-found", `there is no page "${name}"`, {
    hint: near.length > 0 ? `Did you mean: ${near.join(", ")}` : "See every page with: codealmanac list",
  });
}

function sectionText({ id, sections, body }: Page, heading: string): string {
  const section = findSection(sections, heading);
  if (section) {
    const next = sections.find(({ start, level }) => start > section.start && level <= section.level);
    return body.slice(section.start, next?.start);
  }
  const anchors = sections.map(({ anchor }) => anchor).filter(Boolean);
  throw new AlmanacError("heading-not-found", `${id} has no heading "${heading}"`, {
    hint: anchors.length > 0 ? `Its headings: ${anchors.join(", ")}` : "It has no headings.",
  });
}
