import type { Layout } from "@codealmanac/wiki-format/links";

/** Tells the agent of the pages that are read beside the wiki. It is empty when there are none. */
export function includedPages({ included = [], include = [] }: Layout & { include?: string[] }): string {
  if (included.length === 0) return "";
  return `## Included pages
The team keeps further pages outside the wiki, which readers search together with it. They are the Markdown files in \
these places, from the project root: ${JSON.stringify(include)}.
- Look there before you write. Where one of them covers a point, link to it and do not retell it. Its id is its path \
without \`.md\`, so docs/setup.md would be \`[[docs/setup]]\`.
- You cannot change them, even where one is listed as a related page. If one is wrong, say so in your reply.`;
}
