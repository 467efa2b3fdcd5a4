// Bytes to pages.
export { instantOf, lastVerified } from "./okf/verified.js";
export { looksLikeRecord } from "./pages/decisions/status.js";
export { OUR_KEYS, takesKey } from "./pages/folder-keys.js";
export { isFields, readFrontmatter } from "./pages/frontmatter.js";
export { type FrontmatterLink, frontmatterLinks, mayHoldLinks } from "./pages/frontmatter-links.js";
export type {
  FileReference,
  Page,
  PageLink,
  PageProblem,
  PageSource,
  RecordName,
  Retirement,
  Section,
} from "./pages/model.js";
export { MAX_PAGE_BYTES, oversizedPage, parsePage, unreadablePage } from "./pages/page.js";
export type { Fields } from "./pages/simple-yaml.js";
export { type Words, wordsIn, wordsLost, wordsOf } from "./pages/words.js";
