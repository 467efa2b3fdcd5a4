import type { IndexEntry, Page, PageOutline, WikiFiles } from "@codealmanac/core";
import type { Language } from "../search/language.js";
import { addWords, removeWords } from "../search/words.js";
import type { Database } from "./database.js";
import { createTables } from "./schema.js";

/** Indexes the pages whose stamps differ, and drops those that are gone. The caller holds the write lock. */
export function updatePages(
  database: Database,
  language: Language,
  stamps: WikiFiles["stamps"],
  read: (path: string) => IndexEntry,
): void {
  createTables(database, language);
  const [stored = []] = database.select<[number, string, string][]>(
    "SELECT json_group_array(json_array(n, path, stamp)) AS json FROM pages",
  );
  const pending = new Map(stamps);
  let last = 0;
  for (const [n, path, stamp] of stored) {
    last = Math.max(last, n);
    if (stamps.get(path) === stamp) pending.delete(path);
    else remove(database, n);
  }
  const tokenise = language.tokeniser(database);
  for (const [path, stamp] of pending) {
    const entry = read(path);
    insert(database, ++last, stamp, entry);
    addWords(database, last, entry.page, tokenise);
  }
  // For a new index, one sort is quicker than keeping the keys in order all along.
  database.exec("CREATE INDEX IF NOT EXISTS refs_by_key ON refs (key)");
}

function remove(database: Database, n: number): void {
  for (const table of ["pages", "details", "outlines", "standings", "refs"])
    database.run(`DELETE FROM ${table} WHERE n = ?`, n);
  removeWords(database, n);
}

function insert(database: Database, n: number, stamp: string, { page, references }: IndexEntry): void {
  const { path, id, title, summary, topics, archived } = page;
  const row = [n, path, stamp, id, title, summary, JSON.stringify(topics), Number(archived)];
  database.run("INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...row);
  database.run("INSERT INTO details VALUES (?, ?)", n, JSON.stringify(page));
  database.run("INSERT INTO outlines VALUES (?, ?)", n, JSON.stringify(outlineOf(page)));
  const { retired, supersedes } = page;
  if (retired || supersedes)
    database.run("INSERT INTO standings VALUES (?, ?)", n, JSON.stringify({ path, retired, supersedes }));
  // Row by row: a statement that writes several makes FTS5 flush what it has gathered.
  for (const { kind, target, key } of references) {
    database.run("INSERT OR IGNORE INTO refs VALUES (?, ?, ?, ?)", n, kind, target, key);
  }
}

function outlineOf(page: Page): PageOutline {
  const { id, path, title, topics, archived, retired, supersedes, files, links, citations, problems } = page;
  const sources = page.sources.map((source) => ({ id: source.id, line: source.line }));
  const sections = page.sections.map(({ anchor }) => ({ anchor }));
  return {
    id,
    path,
    title,
    topics,
    archived,
    retired,
    supersedes,
    files,
    links,
    citations,
    problems,
    sources,
    sections,
  };
}
