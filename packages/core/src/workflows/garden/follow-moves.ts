import { applySplices, type Splice } from "@codealmanac/wiki-format/editing";
import {
  classifyLink,
  cleanFilePath,
  type createLinkResolver,
  type ForeignFolder,
  foreignFolderOf,
  isInBundle,
  type Layout,
  linkedPath,
  markupOf,
  namesMarkdown,
  PLACE_IN_FILE,
  pageIdOf,
  pathIn,
  pathLike,
} from "@codealmanac/wiki-format/links";
import { scanPage, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import {
  fileSpelling,
  repointResource,
  spellingsIn,
  startsAtRoot,
} from "../../features/organise/folder-links.js";
import { relink } from "../../features/organise/relink.js";
import type { Repoint, WrittenLink } from "../../features/organise/repoint.js";
import type { MovedPaths } from "./moved-paths.js";

export interface MoveLookup extends MovedPaths {
  layout: Layout;
  resolve: ReturnType<typeof createLinkResolver>["resolve"];
}

/** The text of the page `holder`, with each reference that has lost its target led to where that is now. */
export function follow(
  text: string,
  holder: string,
  moves: MoveLookup,
  declared: string[],
  dead: Set<string>,
) {
  const repoint: Repoint = (_, link, angled = false) => {
    if (link.kind !== "resource") return retarget(moves, holder, link, angled);
    const asLink = (target: string) => retarget(moves, holder, { kind: "link", target }, true);
    return (isInBundle(moves.layout, holder) && repointResource(link.target, asLink)) || link.target;
  };
  let result = relink(
    moves.layout,
    inCodeSpans(text, holder, moves, dead),
    holder,
    { from: "", to: "" },
    repoint,
  );
  for (const from of declared) {
    const to = refiled(moves, from);
    if (to !== from) result = relink(moves.layout, result, holder, { from, to }, (_, { target }) => target);
  }
  return result;
}

function refiled({ file }: MoveLookup, written: string): string {
  const to = file(cleanFilePath(written));
  return to === undefined ? written : to + (PLACE_IN_FILE.exec(written)?.[0] ?? "");
}

/** Only paths known to be `dead`: any other span may be a word that merely looks like a file's name. */
function inCodeSpans(text: string, holder: string, moves: MoveLookup, dead: Set<string>): string {
  const { body, bodyOffset } = splitFrontmatter(text);
  const { codeSpans } = scanPage({ body, markup: markupOf(moves.layout, holder) });
  const splices = codeSpans.flatMap(({ start, end, text: span }): Splice[] => {
    const to = dead.has(cleanFilePath(span)) ? refiled(moves, span) : span;
    return to.includes("`") ? [] : [{ start: bodyOffset + start, end: bodyOffset + end, text: to }];
  });
  return applySplices(text, splices);
}

function retarget(moves: MoveLookup, holder: string, link: WrittenLink, angled: boolean): string {
  const read = (target: string) =>
    classifyLink(moves.layout, holder, { ...link, target, start: 0, end: 0, line: 0 });
  const found = read(link.target);
  if (!found) return link.target;
  const wiki = link.kind === "wikilink";
  const [name = ""] = link.target.split("#", 1);
  const site = wiki ? undefined : foreignFolderOf(moves.layout, holder);
  const written = { written: link.target, angled, home: holder };
  function spell(path: string): string {
    if (!wiki) return pathLike(link.target, holder, path, angled);
    return /[#|]|\]\]/.test(path)
      ? link.target
      : path + link.target.slice(name.replace(PLACE_IN_FILE, "").length);
  }
  function toFile(path: string): string | undefined {
    const to = moves.file(path);
    return to && (site ? fileSpelling({ ...written, was: path, goal: to }) : spell(to));
  }
  if ("via" in found) return toFile(found.path) ?? link.target;
  const end = moves.resolve(holder, found);
  if (end.kind === "page") return link.target;
  if (end.kind === "file") return toFile(end.path) ?? link.target;

  const path = wiki ? cleanFilePath(found.target) : linkedPath(holder, found.target);
  const page = moves.page(path);
  const id = page && page !== holder && pageIdOf(moves.layout, page);
  if (!id) return toFile(path) ?? link.target;
  const md = namesMarkdown(path);
  // Another part of the site may serve such an address.
  if (site && !md && startsAtRoot(link.target)) return link.target;
  const [target = link.target] = site
    ? spellingsIn(site, { ...written, was: formerPath(site, link.target, path), goal: page })
    : [spell(wiki ? id : md ? page : `${moves.layout.pagesDir}/${id}`)];
  const reread = read(target);
  const reached = reread && !("via" in reread) && moves.resolve(holder, reread);
  return reached && reached.kind === "page" && reached.id === id ? target : link.target;
}

/** `path` reads a leading slash as GitHub does. A site or a bundle starts it at its own root. */
const formerPath = ({ dialect, dir, siteDir = dir }: ForeignFolder, written: string, path: string) =>
  dialect !== "plain" && written.startsWith("/") ? pathIn(siteDir, path) : path;
