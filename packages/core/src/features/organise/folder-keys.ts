import { keysInUse } from "../../check/folder-style.js";
import { AlmanacError } from "../../model/errors.js";
import { readWikiFiles } from "../../project/files/wiki-files.js";
import type { Project } from "../../project/project.js";

/** The first of `keys` that a page of someone else's folder has. We bring no key of our own there. */
export function keyInUse(project: Project, keys: string[], hint: string): string {
  const used = keysInUse(readWikiFiles(project.root, project));
  const key = keys.find((each) => used.includes(each));
  if (key) return key;
  const message = `no page of ${project.wikiDir}/ has \`${keys[0]}\` in its frontmatter, so nothing was changed`;
  throw new AlmanacError("usage", message, { hint });
}

/** The key under which pages list their topics. Docusaurus and OKF define `tags`, even where no page has any yet. */
export function topicsKeyOf(project: Project): string {
  if (!project.dialect) return "topics";
  if (project.dialect === "docusaurus" || project.dialect === "okf") return "tags";
  return keyInUse(
    project,
    ["tags", "topics"],
    "To start using tags there, give one page its `tags` by hand.",
  );
}
