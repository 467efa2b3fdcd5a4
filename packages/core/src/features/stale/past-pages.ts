import type { Page } from "@codealmanac/wiki-format";
import { foreignFolderOf, type Layout, pathBelow } from "@codealmanac/wiki-format/links";

const RECORD = /^(?:change[-_ ]?logs?|release[-_ ]?notes|what'?s[-_ ]?new)(?![a-z])/i;
/** These words have other meanings too, so they count only as a whole name. */
const WHOLE_NAME =
  /^(?:changes|news|blog|_posts|versioned_docs|upgrading|(?:migration|upgrade)[-_ ]guides?)$/i;
/** As in `migrating-to-hooks` and `upgrade-v2`. A page named `migrations` is more often about a database. */
const UPGRADE =
  /^(?:migrating|upgrading)[-_ ](?:to|from)[-_ ]|^(?:migrat|upgrad)(?:e|ing)[-_ ](?:[a-z]+[-_ ])?v?\d/i;
const RELEASE = /^(?:releases?[/-])v?\d/i;

/**
 * Whether a page of people's docs tells of the past, and so is right to name what is gone: a changelog, release notes,
 * a blog post, a guide to upgrading, or a decision that no longer holds.
 */
export function tellsOfThePast(layout: Layout, { path, title, retired }: Page): boolean {
  const folder = foreignFolderOf(layout, path);
  if (!folder) return false;
  const { dir, dialect } = folder;
  // The folder's own name counts, as in `--wiki blog`. Those above it do not.
  const own = dir === "." ? [] : dir.split("/").slice(-1);
  const parts = [...own, ...(pathBelow(dir, path) ?? path).replace(/\.mdx?$/i, "").split("/")];
  const name = parts.at(-1) ?? "";
  return (
    retired !== undefined ||
    RECORD.test(title) ||
    name === "HISTORY" ||
    UPGRADE.test(name) ||
    (dialect === "okf" && name === "log") ||
    parts.some(
      (part, at) => RECORD.test(part) || WHOLE_NAME.test(part) || RELEASE.test(parts.slice(at).join("/")),
    )
  );
}
