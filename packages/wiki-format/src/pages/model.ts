/** Every `line` counts from 1 at the top of the file, frontmatter included. */
export interface Page {
  id: string;
  /** From the project root. */
  path: string;
  title: string;
  /** Empty when the frontmatter has none. */
  summary: string;
  /** As slugs. */
  topics: string[];
  archived: boolean;
  sources: PageSource[];
  files: FileReference[];
  links: PageLink[];
  citations: { id: string; line: number }[];
  sections: Section[];
  /** Whatever could be read. Numbers stay as the strings that were written: `1.10` is not `1.1`. */
  frontmatter: Record<string, unknown>;
  problems: PageProblem[];
  body: string;
  bodyLine: number;
}

export interface PageSource {
  id?: string;
  type: string;
  /** The path, address, revision or number, whichever key held it. */
  target?: string;
  title?: string;
  note?: string;
  line: number;
}

export interface FileReference {
  /** From the project root; a folder may end in a slash. It can be absolute or lead outside. */
  path: string;
  /** The frontmatter key, or the kind of link, that names it. */
  via: "files" | "sources" | "wikilink" | "link";
  line: number;
}

/** A link that may mean a page: only `createLinkResolver` can tell. */
export interface PageLink {
  kind: "link" | "wikilink";
  /** Decoded, without the anchor. Empty for a link within the page. */
  target: string;
  anchor?: string;
  line: number;
}

/** A heading and what follows it up to the next. Text before the first has level 0 and no heading. */
export interface Section {
  heading: string;
  level: number;
  /** As GitHub makes them. */
  anchor: string;
  line: number;
  /** Offsets in `body`: of the heading, of the text below it, and of the section's end. */
  start: number;
  textStart: number;
  end: number;
}

export interface PageProblem {
  code: "bad-frontmatter" | "unreadable-page";
  message: string;
  line: number;
}
