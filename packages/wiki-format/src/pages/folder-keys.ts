import type { Dialect } from "../links/layout.js";

/** The frontmatter keys that an agent or a command would bring along from a wiki of ours. */
export const OUR_KEYS: readonly string[] = [
  ...["summary", "topics", "sources", "files", "verified", "questions"],
  ...["corrections", "archived_at", "superseded_by", "verbatim"],
];

const DEFINED_KEYS: Partial<Record<Dialect, string[]>> = {
  okf: ["sources", "verified", "tags"],
  docusaurus: ["tags"],
};

/** Whether we may write `key` in a folder: the wiki is ours, its format defines the key, or it is among the keys `inUse`. */
export const takesKey = (dialect: Dialect | undefined, key: string, inUse: readonly string[]) =>
  !dialect || inUse.includes(key) || (DEFINED_KEYS[dialect]?.includes(key) ?? false);
