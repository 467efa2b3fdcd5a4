// How a link is written after a move in someone else's folder. Our resolver forgives much that their tools do not, so
// the spelling is chosen here and only confirmed there. In an MkDocs site in docs/, where guide/setup.md moves to start.md:
//
//   /guide/setup/     becomes  /start/       and not /docs/start
//   ../guide/setup/   becomes  ../start.md   since a setting decides where a relative address starts

import { unescape as unescapePercent } from "node:querystring";
import {
  type ForeignFolder,
  namesMarkdown,
  pathBelow,
  pathLike,
  withoutExtension,
} from "@codealmanac/wiki-format/links";

/** A link whose page or target has moved. The paths are from the project root. */
interface MovedLink {
  written: string;
  angled: boolean;
  /** Where the page that holds the link lies after the move. */
  home: string;
  /** Where the target lies before the move, and after it. */
  was: string;
  goal: string;
}

/** What may stand before a path's first slash to say where it starts. */
const START = /^(?:repo:\/|@site|\{\{[^}]*\}\})?(?=\/)/i;
const RESOURCE_PATH = /^(?:repo:\/\/|\.{0,2}\/(?!\/))/i;
const PARTS = /^(.*?)(\/|\.html?|\.mdx?)?([#?].*)?$/is;
const INDEX = /(?<=^|\/)(?:index|readme)\.mdx?$/i;

/** An index page is served at its folder's address. */
function addressOf(path: string, ending: string): string {
  if (!namesMarkdown(path)) return path;
  if (!INDEX.test(path)) return withoutExtension(path) + ending;
  const folder = path.replace(INDEX, "");
  if (ending === "") return folder.slice(0, -1);
  return ending === "/" ? folder : `${folder}index${ending}`;
}

/** Whether a link means the same wherever it is written. */
export const startsAtRoot = (written: string) => START.test(written);

/** The ways to write a link to a page, the one most like the old first. The last names the file, which every tool follows. */
export function spellingsIn(folder: ForeignFolder, link: MovedLink): string[] {
  const { written, angled, home, goal } = link;
  const [, stem = "", ending = "", tail = ""] = PARTS.exec(written) ?? [];
  const isAddress = !namesMarkdown(ending);
  const byFile = pathLike(startsAtRoot(written) ? tail : written, home, goal, angled);
  // Docusaurus makes an address from ids, slugs and names without their numbers.
  if (isAddress && folder.dialect === "docusaurus") return [byFile];
  const named = (path: string) => (isAddress ? addressOf(path, ending) : path);
  if (startsAtRoot(written)) {
    const fromRoots = [".", folder.siteDir ?? folder.dir, folder.dir].flatMap((root) => {
      const [old, now] = [pathBelow(root, withoutExtension(link.was)), pathBelow(root, goal)];
      if (!old || !now || !stem.endsWith(`/${old}`)) return [];
      return stem.slice(0, -old.length - 1) + pathLike(`/${tail}`, home, named(now), angled);
    });
    return [...fromRoots, byFile];
  }
  if (folder.dialect === "mkdocs") return [byFile];
  const namesFolder = ending === "/" || (isAddress && INDEX.test(link.was) && !INDEX.test(`/${stem}.md`));
  const target = namesFolder && !INDEX.test(goal) ? goal : named(goal);
  return [pathLike(written, home, target, angled), byFile];
}

/** A link to a file that is no page. One that started at a root still does, if the file is still below that root. */
export function fileSpelling({ written, angled, home, was, goal }: MovedLink): string {
  const start = START.exec(written)?.[0];
  if (start === undefined) return pathLike(written, home, goal, angled);
  const [, path = "", tail = ""] = /^([^#?]*)(.*)$/s.exec(written.slice(start.length)) ?? [];
  const below = unescapePercent(path);
  const root = `/${was}`.endsWith(below) ? `/${was}`.slice(1, -below.length) || "." : undefined;
  const now = root && pathBelow(root, goal);
  return now ? start + pathLike(`/${tail}`, home, now, angled) : pathLike(tail, home, goal, angled);
}

/** Re-points an OKF `resource` as a link, and keeps it recognisable as a path. Undefined if it does not start as one. */
export function repointResource(written: string, repoint: (target: string) => string): string | undefined {
  if (!RESOURCE_PATH.test(written)) return undefined;
  const target = repoint(written);
  return RESOURCE_PATH.test(target) ? target : `./${target}`;
}
