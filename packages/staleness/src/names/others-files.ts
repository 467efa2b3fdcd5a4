// People's docs also name the files of other projects, and such a path may by chance have been one of this project's.
import type { Page } from "@codealmanac/wiki-format";

const TUTORIAL = /(?:^|\/)(?:\d+[-_])?tutorials?(?:[/_-]|\.mdx?$)/i;
const WEB_LINK = /\[[^[\]]{1,300}\]\(https?:\/\//gi;

/**
 * Whether a name in a passage says nothing when the file of that name goes. A tutorial names the files of the project
 * that its reader builds, and the label of a link to the web names what lies at that address.
 */
export function mayBeAnothersFile({ path }: Pick<Page, "path">, passage: string, name: string): boolean {
  if (/^https?:/i.test(name)) return false;
  const span = `\`${name}\``;
  const isOnlyInLabels = passage.includes(span) && !passage.replace(WEB_LINK, "").includes(span);
  return isOnlyInLabels || TUTORIAL.test(path);
}
