import type { Page } from "@codealmanac/core";
import type { Database } from "../store/database.js";
import { fieldsOf } from "./columns.js";
import { searchable } from "./tokens.js";

/** Raise it with any change to these tables or to tokenising. */
export const WORDS_FORMAT = 2;

export const WORD_TABLES = `
  CREATE VIRTUAL TABLE words USING fts5(
    title, summary, headings, tags, body, content='', contentless_delete=1,
    tokenize="porter unicode61 remove_diacritics 0 categories 'L* N* M*'"
  );
  CREATE VIRTUAL TABLE stems USING fts5vocab(words, row);
  CREATE VIRTUAL TABLE places USING fts5vocab(words, instance);`;

export function addWords(database: Database, n: number, page: Page): void {
  database.run(
    "INSERT INTO words (rowid, title, summary, headings, tags, body) VALUES (CAST(? AS INTEGER), ?, ?, ?, ?, ?)",
    n,
    ...fieldsOf(page).map(searchable),
  );
}

export function removeWords(database: Database, n: number): void {
  database.run("DELETE FROM words WHERE rowid = CAST(? AS INTEGER)", n);
}

/** Call it once after a batch of additions and removals, in the same transaction. */
export function finishWords(_database: Database): void {}
