const MARKDOWN_EXTENSION = /\.mdx?$/i;

/** Whether a path or a link's target ends in `.md` or `.mdx`. In a wiki of ours, only the first makes a page. */
export const namesMarkdown = (path: string) => MARKDOWN_EXTENSION.test(path);

/** `path` without its `.md` or `.mdx`. Any other extension stays. */
export const withoutExtension = (path: string) => path.replace(MARKDOWN_EXTENSION, "");
