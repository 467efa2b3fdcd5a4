import type { Ports } from "../ports/ports.js";
import { readWikiFiles } from "../project/files/wiki-files.js";
import { isNotePath, notesDir } from "../project/notes.js";
import type { Project } from "../project/project.js";
import { type RetiredMark, retiredLabel } from "../read/decisions/model.js";
import { createWikiReader } from "../read/reader.js";

export interface NearPage extends RetiredMark {
  path: string;
  title: string;
  summary?: string;
}

/** What a prompt adds to its line on a page that no longer holds. */
export const statusOf = ({ retired }: NearPage) => retired && { status: retiredLabel(retired) };

const MOST_PAGES = 12;
const MOST_HITS = 8;
const MOST_QUERIES = 24;
const QUERY_CHARACTERS = 3000;

/** A text as a query. Its quotes and leading hyphens are prose, and no search operators. */
export const asProse = (text: string) => text.slice(0, QUERY_CHARACTERS).replace(/"|(?<!\w)-+/g, " ");

/** The pages most like these texts. Each text's best hit comes before any text's second best. No note is among them. */
export async function nearestPages(ports: Ports, project: Project, texts: string[]): Promise<NearPage[]> {
  if (!project.hasWiki) return [];
  const wiki = createWikiReader(ports);
  const notes = readWikiFiles(project.root, project, notesDir(project)).size;
  const ranked: { page: NearPage; rank: number }[] = [];
  for (const text of texts.slice(0, MOST_QUERIES)) {
    const query = asProse(text);
    const found = await wiki.search({ cwd: project.root, query, limit: MOST_HITS + notes });
    const hits = found.filter(({ path }) => !isNotePath(project, path)).slice(0, MOST_HITS);
    ranked.push(...hits.map((page, rank) => ({ page, rank })));
  }
  const byPath = new Map(ranked.sort((a, b) => a.rank - b.rank).map(({ page }) => [page.path, page]));
  return [...byPath.values()].slice(0, MOST_PAGES);
}

const MOST_TOPICS = 80;

export async function topicsInUse(ports: Ports, project: Project): Promise<string[]> {
  const uses = new Map<string, number>();
  for (const { topics } of project.hasWiki ? await createWikiReader(ports).list({ cwd: project.root }) : []) {
    for (const topic of topics) uses.set(topic, (uses.get(topic) ?? 0) + 1);
  }
  return [...uses]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TOPICS)
    .map(([topic]) => topic);
}
