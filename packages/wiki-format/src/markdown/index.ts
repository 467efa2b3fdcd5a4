export { splitFrontmatter } from "./frontmatter.js";
export type { Heading, MarkdownOutline, Reference, Span } from "./references.js";
export { scanMarkdown } from "./scan.js";
export { findSection } from "./sections.js";
