import type { Page } from "@codealmanac/wiki-format";
import { foreignFolderOf, type Layout, pathBelow, withoutExtension } from "@codealmanac/wiki-format/links";

/** Only a version or a language may follow, as in `whats-new-in-2.0` and `CHANGELOG.zh-CN`. `changelog-generator` is a guide. */
const RECORD =
  /^(?:change[-_ ]?logs?|release[-_ ]?notes|what'?s[-_ ]?new)(?:\W*$|\.[a-z]{2}(?:[-_][a-z]+)?$|[\W_]*(?:(?:in|for)[-_ ](?:[a-z]+[-_ ])?)?v?\d)/i;
/** These words have other meanings too, so they count only as a whole name. */
const WHOLE_NAME =
  /^(?:changes|news|blog|_posts|versioned_docs|upgrading|(?:migration|upgrade)[-_ ]guides?)$/i;
/** As in `migrating-to-hooks` and `upgrade-v2`. A page named `migrations` is more often about a database. */
const UPGRADE =
  /^(?:migrating|upgrading)[-_ ](?:to|from)[-_ ]|^(?:migrat|upgrad)(?:e|ing)[-_ ](?:[a-z]+[-_ ])?v?\d/i;
const RELEASE = /^(?:releases?[/-])v?\d/i;

export const OF_THE_PAST = "its path or title says that it tells of the past";

/**
 * Whether a page of people's docs tells of the past, and so is right to name what is gone: a changelog, release notes,
 * a blog post or a guide to upgrading.
 */
export function tellsOfThePast(layout: Layout, { path, title }: Pick<Page, "path" | "title">): boolean {
  const folder = foreignFolderOf(layout, path);
  if (!folder) return false;
  const { dir, dialect } = folder;
  // The folder's own name counts, as in `--wiki blog`. Those above it do not.
  const own = dir === "." ? [] : dir.split("/").slice(-1);
  const parts = [...own, ...withoutExtension(pathBelow(dir, path) ?? path).split("/")];
  const name = parts.at(-1) ?? "";
  return (
    RECORD.test(title) ||
    name === "HISTORY" ||
    UPGRADE.test(name) ||
    (dialect === "okf" && name === "log") ||
    parts.some(
      (part, at) => RECORD.test(part) || WHOLE_NAME.test(part) || RELEASE.test(parts.slice(at).join("/")),
    )
  );
}
