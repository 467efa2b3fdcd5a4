// Turns the setting `include` into the folders of a layout. For example,
//
//   ["docs", "CONTRIBUTING.md", "packages/*/README.md", "!docs/drafts"]
//
// gives `packages`, of which only those READMEs match, `docs` without its drafts, and `.` with the one file.
import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { type IncludedFolder, isAtOrBelow, isBelow, namesMarkdown } from "@codealmanac/wiki-format/links";
import type { Warning } from "../../model/diagnostic.js";
import { conventionsOf } from "../dialect.js";
import { leadsInside } from "../files/paths.js";
import type { Project } from "../project.js";
import { type IncludeEntry, parseIncludeEntry } from "./entries.js";

/** What one entry of `include` stands for. */
export interface IncludedPlace extends IncludedFolder {
  /** Set when the entry names one file, so that `dir` need not be walked. */
  file?: string;
  /** It is a glob or the whole project, and so leaves out what Git ignores. */
  mayHoldUnrelated?: boolean;
}

type PathTest = (path: string) => boolean;
type EntryScope = Pick<IncludedPlace, "dir" | "file" | "mayHoldUnrelated" | "matches">;

const GLOB_SIGN = /[*?[{]/;
/** What a link may leave out of a page's path. */
const ENDINGS = ["", ".md", ".mdx", "/README.md", "/index.md"];

export async function includedFolders(
  project: Project,
): Promise<{ included: IncludedPlace[]; includeWarnings: Warning[] }> {
  const includeWarnings: Warning[] = [];
  const [wanted, excepted]: [EntryScope[], EntryScope[]] = [[], []];
  for (const entry of [...new Set(project.include)].map(parseIncludeEntry)) {
    const warn = (why: string) =>
      includeWarnings.push({
        code: "ignored-setting",
        message: `${JSON.stringify(entry.written)} in "include" is not read: ${why}`,
      });
    if (entry.fault) {
      warn(entry.fault);
      continue;
    }
    const scope = await scopeOf(project.root, entry);
    const fault = entry.excepts ? undefined : faultOnDisk(project, scope);
    if (fault) warn(fault);
    // What is missing stays among them, so that the viewer notices when it comes.
    (entry.excepts ? excepted : wanted).push(scope);
  }
  const included = wanted
    .map((scope) => ({ ...narrowed(scope, excepted), ...conventionsOf(project.root, scope.dir) }))
    // The first folder that holds a page gives it its conventions, and the innermost knows them best.
    .sort((a, b) => depthOf(b.dir) - depthOf(a.dir));
  return { included, includeWarnings };
}

const depthOf = (dir: string) => (dir === "." ? 0 : dir.split("/").length);

function kindAt(root: string, path: string): "folder" | "file" | undefined {
  try {
    return statSync(join(root, path)).isDirectory() ? "folder" : "file";
  } catch {
    // A config may hold any text at all, and what cannot be examined is reported as missing.
    return undefined;
  }
}

/** A name such as `app/[id]` is no glob where a folder has that very name. */
async function scopeOf(root: string, { path }: IncludeEntry): Promise<EntryScope> {
  const kind = kindAt(root, path);
  if (!kind && GLOB_SIGN.test(path)) {
    const { default: picomatch } = await import("picomatch");
    const parts = path.split("/");
    const firstGlob = parts.findIndex((part) => GLOB_SIGN.test(part));
    // A glob that matches a folder covers all below it.
    const matches = picomatch([path, `${path}/**/*`]);
    return { dir: parts.slice(0, firstGlob).join("/") || ".", mayHoldUnrelated: true, matches };
  }
  const isFile = kind ? kind === "file" : namesMarkdown(path);
  if (isFile) return { dir: posix.dirname(path), file: path, matches: (each) => each === path };
  return { dir: path, mayHoldUnrelated: path === "." };
}

function faultOnDisk({ root, tree, wikiDir }: Project, { dir, file }: EntryScope): string | undefined {
  const path = file ?? dir;
  if (!kindAt(root, path)) return `there is no ${path} in ${root}`;
  if (!leadsInside(tree?.top ?? root, join(root, path))) return "it is a link that leaves the repository";
  if (file && !namesMarkdown(file)) return "it is not a .md or .mdx file";
  return isAtOrBelow(wikiDir, path) ? "it is part of the wiki already" : undefined;
}

/** Takes out what is excepted, and makes `matches` hold for each way in which a link may spell a page. */
function narrowed(scope: EntryScope, excepted: EntryScope[]): EntryScope {
  if (!scope.matches && excepted.length === 0) return scope;
  const covers = ({ dir, matches }: EntryScope, path: string) =>
    isBelow(dir, path) && (matches?.(path) ?? true);
  const isPage: PathTest = (path) =>
    namesMarkdown(path) && covers(scope, path) && !excepted.some((each) => covers(each, path));
  function matches(written: string): boolean {
    const path = written.replace(/\/$/, "").normalize("NFC");
    const endings = /\.[a-z][a-z\d]*$/i.test(path) ? [""] : ENDINGS;
    return endings.some((ending) => isPage(path + ending));
  }
  return { ...scope, matches };
}
