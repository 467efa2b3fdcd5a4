import { takesKey } from "@codealmanac/wiki-format";
import { isForeign } from "@codealmanac/wiki-format/links";
import { keysInUse } from "../../check/folder-style.js";
import { AlmanacError } from "../../model/errors.js";
import type { Repository } from "../../ports/repository.js";
import type { Project } from "../../project/project.js";
import { readWikiContents } from "../../read/wiki-contents.js";

/** The frontmatter keys in use in someone else's folder. A wiki of ours takes any key, so it is not read. */
export const folderKeys = async (repository: Repository, project: Project) =>
  isForeign(project) ? keysInUse(await readWikiContents(repository, project)) : [];

/** The first of `keys` that the wiki takes. We bring no key of our own to someone else's folder. */
export async function requireKeyInUse(
  repository: Repository,
  project: Project,
  keys: string[],
  hint: string,
): Promise<string> {
  const inUse = await folderKeys(repository, project);
  const key = keys.find((each) => takesKey(project.dialect, each, inUse));
  if (key) return key;
  const message = `no page of ${project.wikiDir}/ has \`${keys[0]}\` in its frontmatter, so nothing was changed`;
  throw new AlmanacError("usage", message, { hint });
}

/** The key under which pages list their topics. */
export async function topicsKeyOf(repository: Repository, project: Project): Promise<string> {
  if (!isForeign(project)) return "topics";
  return requireKeyInUse(
    repository,
    project,
    ["tags", "topics"],
    "To start using tags there, give one page its `tags` by hand.",
  );
}
