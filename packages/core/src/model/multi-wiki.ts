/** Which wikis a read covers, beside the nearest one. */
export interface WikiScope {
  /** Every wiki in the work tree. */
  all?: boolean;
  /**
   * Other repositories on this machine. A relative path starts at `cwd`. `search`, `list`, `show` and `context` add
   * these to the ones in the user's config; with `false`, they leave those out.
   */
  also?: string[] | false;
}

/** Says which wiki an entry is from. An entry has it when several wikis were asked for, or another than the nearest was read. */
export interface WikiMark {
  /** The absolute path of that wiki's project root, at which the entry's paths start. */
  wiki?: string;
  /** The page's id behind the wiki's name, as in `packages/api:retries`. `show` takes it. */
  ref?: string;
}

/** What to call the page `id` of the same wiki as `page`, so that `show` finds it from where the command ran. */
export const nameBeside = (page: { id: string; ref?: string } | undefined, id: string) =>
  page?.ref ? page.ref.slice(0, -page.id.length) + id : id;

/** Whether the request itself asks for more than the nearest wiki. */
export const asksForMore = ({ all, also }: WikiScope) => Boolean(all || (also && also.length > 0));
