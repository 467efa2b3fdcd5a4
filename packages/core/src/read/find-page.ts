import { docusaurusIdOf, foreignFolderOf, slugOf, stemOf } from "@codealmanac/wiki-format/links";
import { AlmanacError } from "../model/errors.js";
import { nearNames } from "../model/spelling.js";
import { namesOf, type OpenedWiki, pageTextIn } from "./open.js";
import { meaningsOf } from "./typed-paths.js";

type Names = ReturnType<typeof namesOf>;
const SUGGESTIONS = 3;

/** The path of the page that `name` means: an id, a path or a unique last part. */
export function findPage(wiki: OpenedWiki, cwd: string, name: string, names = namesOf(wiki)): string {
  const path = pagePath(wiki, cwd, name, names);
  if (path === undefined) throw notFound(wiki, names, name);
  return path;
}

export function pagePath(wiki: OpenedWiki, cwd: string, name: string, names: Names): string | undefined {
  const exact = names.paths.get(name);
  if (exact) return exact;
  const files = meaningsOf(wiki.project.root, cwd, name).flatMap((path) => [path, `${path}.md`]);
  const file = files.find((path) => wiki.stamps.has(path));
  if (file) return file;
  const [only, another] = idsNamed(wiki, names, name.replaceAll("\\", "/").replace(/\/$/, ""));
  return only === undefined || another !== undefined ? undefined : names.paths.get(only);
}

/** A name that is none of ours may be the id that Docusaurus gives a page, or the last part of one. */
function idsNamed(wiki: OpenedWiki, names: Names, name: string): string[] {
  const own = names.named(name);
  if (own.length > 0) return own;
  const textAt = pageTextIn(wiki);
  const pages = [...names.paths].flatMap(([id, path]) => {
    const folder = foreignFolderOf(wiki.project, path);
    return folder?.dialect === "docusaurus"
      ? { id, theirs: docusaurusIdOf(folder, path, textAt(path) ?? "") }
      : [];
  });
  const whole = pages.filter(({ theirs }) => theirs === name);
  return (whole.length > 0 ? whole : pages.filter(({ theirs }) => theirs.endsWith(`/${name}`))).map(
    ({ id }) => id,
  );
}

function notFound(wiki: OpenedWiki, names: Names, name: string): AlmanacError {
  const sharing = idsNamed(wiki, names, name);
  if (sharing.length > 1) {
    return new AlmanacError("page-not-found", `${sharing.length} pages are named "${name}"`, {
      hint: `Name one of: ${sharing.slice(0, 20).join(", ")}`,
    });
  }
  const ids = [...names.paths.keys()];
  const slug = slugOf(stemOf(name.replace(/\.md$/i, "")));
  const alike = nearNames(slug, ids, (id) => [stemOf(id)]);
  const containing = ids.filter((id) => slug && id.toLowerCase().includes(slug));
  const near = [...new Set([...alike, ...containing])].slice(0, SUGGESTIONS);
  return new AlmanacError("page-not-found", `there is no page "${name}"`, {
    hint: near.length > 0 ? `Did you mean: ${near.join(", ")}` : "Look for it with: codealmanac search WORDS",
  });
}
