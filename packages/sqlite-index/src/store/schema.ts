import type { Language } from "../search/language.js";
import { WORDS_FORMAT } from "../search/words.js";
import { type Database, StoreError } from "./database.js";

/** Raise it with any change to the tables or to what parsing a page yields. */
const STORE_FORMAT = 15;
const FORMAT_VERSION = STORE_FORMAT * 1000 + WORDS_FORMAT;
/** What FTS5 gathers before it writes. With its own 1 MB, a large first index is merged over and over. */
const GATHERED_WORD_BYTES = 4_000_000;

// `pages` stays narrow, since ranking joins it to every match; the parsed page lies apart in `details`.
const tablesFor = (language: Language) => `
  CREATE TABLE language (name TEXT NOT NULL);
  INSERT INTO language VALUES ('${language.name}');
  CREATE TABLE sweep (stamps TEXT NOT NULL);
  CREATE TABLE pages (
    n INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, id TEXT NOT NULL,
    title TEXT NOT NULL, summary TEXT NOT NULL, topics TEXT NOT NULL, archived INTEGER NOT NULL
  );
  CREATE TABLE details (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE outlines (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE standings (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE refs (
    n INTEGER NOT NULL, kind TEXT NOT NULL, target TEXT NOT NULL, key TEXT NOT NULL,
    PRIMARY KEY (n, kind, target)
  ) WITHOUT ROWID;
  ${language.tables}
  INSERT INTO words (words, rank) VALUES ('hashsize', ${GATHERED_WORD_BYTES});
  PRAGMA user_version = ${FORMAT_VERSION};`;

/** False for a new file. Throws for a file of another format. */
export function hasTables(database: Database): boolean {
  const [version] = database.select<number>("SELECT user_version AS json FROM pragma_user_version");
  if (version === 0 || version === FORMAT_VERSION) return version !== 0;
  throw new StoreError(`the index has format ${version}, not ${FORMAT_VERSION}`);
}

/** Throws for a file of another format or language. */
export function createTables(database: Database, language: Language): void {
  if (!hasTables(database)) database.exec(tablesFor(language));
  const [name] = database.select<string>("SELECT json_quote(name) AS json FROM language");
  if (name !== language.name) throw new StoreError(`the index is of ${name} words, not ${language.name}`);
}
