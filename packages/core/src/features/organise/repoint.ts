import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { EditRefusedError } from "@codealmanac/wiki-format/editing";
import {
  classifyLink,
  createLinkResolver,
  foreignFolderOf,
  isBelow,
  isInBundle,
  linkedPath,
  namesMarkdown,
  pageIdOf,
  pathLike,
  relativePath,
  stemOf,
  withoutExtension,
} from "@codealmanac/wiki-format/links";
import type { Reference } from "@codealmanac/wiki-format/markdown";
import { readIfPresent } from "../../project/files/if-present.js";
import type { Project } from "../../project/project.js";
import { repointResource, spellingsIn, startsAtRoot } from "./folder-links.js";

export interface PageMove {
  from: string;
  to: string;
}

export type WrittenLink = Pick<Reference, "kind" | "target">;

/** The target that a link in the file `holder` needs after the move, to lead where it does now. */
export type Repoint = (holder: string, link: WrittenLink | Resource, angled?: boolean) => string;

/** The value of a frontmatter field that, in an OKF bundle, may be a path. */
interface Resource {
  kind: "resource";
  target: string;
}

export function createRepoint(project: Project, paths: string[], { from, to }: PageMove): Repoint {
  const moved = (path: string) => (path === from ? to : path);
  const pagePaths = new Set(paths);
  const onDisk = (path: string) => existsSync(join(project.root, path));
  const textAt = (path: string) => readIfPresent(join(project.root, path === to ? from : path))?.toString();
  const before = viewOf(project, paths, onDisk, textAt);
  const after = viewOf(
    project,
    paths.map(moved),
    (path) => path === to || (path !== from && onDisk(path)),
    textAt,
  );

  function byPath(holder: string, link: WrittenLink, angled: boolean): string {
    const [literal, was] = [before.literal(holder, link), before.follow(holder, link)];
    if (literal === undefined) return link.target;
    const [home, goal] = [moved(holder), moved(was ?? literal)];
    const stays = was !== from && after.literal(home, link) === literal;
    if (stays && (was === undefined || after.follow(home, link) === goal)) return link.target;

    const site = foreignFolderOf(project, holder);
    if (site && startsAtRoot(link.target) && (was === undefined || after.follow(home, link) === goal))
      return link.target;
    if (site && was !== undefined && pagePaths.has(was))
      return pick(spellingsIn(site, { written: link.target, angled, home, was, goal }), home, link, goal);

    const spell = (path: string) => pathLike(link.target, home, path, angled);
    if (was === undefined || !pagePaths.has(was)) return spell(literal);
    const folderLink = was.endsWith("/README.md") && !/\/README(?:\.md)?$/i.test(literal);
    const withMd = namesMarkdown(literal) || (folderLink && project.wikiDir === ".almanac");
    const asFolder = goal.endsWith("/README.md") && (folderLink || (!withMd && !was.endsWith("/README.md")));
    const folder = posix.dirname(goal) + (literal.endsWith("/") ? "/" : "");
    const options = [...(asFolder ? [folder] : []), withMd ? goal : withoutExtension(goal), goal];
    return pick(options.map(spell), home, link, goal);
  }

  function byName(holder: string, link: WrittenLink): string {
    const was = before.follow(holder, link);
    const [name = ""] = link.target.split("#", 1);
    if (was === undefined || name === "") return link.target;
    const [home, goal] = [moved(holder), moved(was)];
    const [oldId = was, id = `./${goal}`] = [pageIdOf(project, was), pageIdOf(project, goal)];
    const md = /\.md$/i.test(name) && id !== `./${goal}` ? ".md" : "";
    const file = md ? goal : goal.replace(/\.md$/i, "");
    const wanted = was === from ? [] : [name];
    const spellsPagesDir = project.pagesDir !== "." && isBelow(project.pagesDir, name);
    if (spellsPagesDir) wanted.push(file);
    else if (/^\.\.?\//.test(name)) wanted.push(relativePath(home, file).replace(/^(?!\.\.\/)/, "./"));
    else if (!name.includes("/")) wanted.push(stemOf(oldId) === stemOf(id) ? name : stemOf(id) + md);
    // A name that was unique must not come to depend on the folder that it is written in.
    const ambiguous = (each: string) => after.named(each).length > 1 && before.named(name).length === 1;
    const options = [...wanted.filter((each) => !ambiguous(each)), id + md, file, goal];
    const writable = options.filter((each) => each === name || !/[#|[\]]/.test(each));
    return pick(
      writable.map((each) => each + link.target.slice(name.length)),
      home,
      link,
      goal,
    );
  }

  /** A path with no `/` or `./` before it starts at its page or else at the bundle's root, or is mere words. */
  function byResource(holder: string, written: string): string {
    const link = (target: string): WrittenLink => ({ kind: "link", target });
    if (!isInBundle(project, holder)) return written;
    const path = repointResource(written, (target) => byPath(holder, link(target), true));
    if (path !== undefined) return path;
    if (!/^[^\s:]+\.[^\s:]+$/.test(written)) return written;
    if (before.follow(holder, link(written)) !== undefined) return byPath(holder, link(written), true);
    return byPath(holder, link(`/${written}`), true).replace(/^\//, "");
  }

  function pick(options: string[], home: string, { kind, target }: WrittenLink, goal: string): string {
    const found = options.find((each) => after.follow(home, { kind, target: each }) === goal);
    if (found !== undefined) return found;
    throw new EditRefusedError(
      `its link to ${target} could no longer lead to ${goal}`,
      "Choose another name, without # [ or ].",
    );
  }

  return (holder, link, angled = false) => {
    if (link.kind === "resource") return byResource(holder, link.target);
    return link.kind === "wikilink" ? byName(holder, link) : byPath(holder, link, angled);
  };
}

/** How links read in a wiki of these pages. */
function viewOf(
  project: Project,
  paths: string[],
  exists: (path: string) => boolean,
  textAt: (path: string) => string | undefined,
) {
  const pathOf = new Map(paths.map((path) => [pageIdOf(project, path) ?? path, path]));
  const { resolve, named } = createLinkResolver(project, pathOf.keys(), exists, textAt);
  const classify = (holder: string, link: WrittenLink) =>
    classifyLink(project, holder, { ...link, start: 0, end: 0, line: 0 });
  return {
    named,
    /** The path that a Markdown link spells out, whether or not it is there. */
    literal(holder: string, link: WrittenLink): string | undefined {
      const found = classify(holder, link);
      if (!found || "via" in found) return found?.path;
      return found.target === "" ? undefined : linkedPath(holder, found.target);
    },
    /** The page or file that a link leads to. */
    follow(holder: string, link: WrittenLink): string | undefined {
      const found = classify(holder, link);
      if (!found || "via" in found) return found?.path;
      const end = resolve(holder, found);
      if (end.kind === "page") return pathOf.get(end.id);
      return end.kind === "file" && exists(end.path) ? end.path : undefined;
    },
  };
}
