// `@codealmanac/core/markdown`. New code takes these from `@codealmanac/wiki-format/markdown`.
export {
  type Heading,
  type MarkdownOutline,
  type Reference,
  type Span,
  scanMarkdown,
  splitFrontmatter,
} from "@codealmanac/wiki-format/markdown";
