export { isPagePath, pageIdOf, slugOf, stemOf } from "./ids.js";
export { DOT_LAYOUT, type Layout, PLAIN_LAYOUT, topicsPath } from "./layout.js";
export { pathLike, relativePath } from "./link-style.js";
export { createLinkResolver, type LinkResolver, type LinkTarget } from "./resolver.js";
export { classifyLink, cleanFilePath, linkedPath } from "./targets.js";
