import { AlmanacError, type Index, type IndexView, type WikiFiles } from "@codealmanac/core";
import { ENGLISH } from "./search/english.js";
import type { Language } from "./search/language.js";
import { type Database, discard, IN_MEMORY, openDatabase, StoreError } from "./store/database.js";
import { type Engine, loadEngine } from "./store/engine.js";
import { LIBSQL_PLATFORMS } from "./store/libsql.js";
import { memoryFile, openMemory } from "./store/memory.js";
import { hasTables } from "./store/schema.js";
import { updatePages } from "./store/update.js";
import { viewOf } from "./store/view.js";

/** The index is disposable: a damaged file is replaced, and where none can be written, memory serves. */
export function createSqliteIndex(): Index {
  let engine: Engine | undefined;
  function loaded(): Engine {
    engine ??= requireEngine();
    return engine;
  }
  return {
    async read(wiki, use, { rebuild = false } = {}) {
      if (rebuild) for (const place of wiki.places) forget(place);
      const language = await languageOf(wiki);
      let fault: StoreError | undefined;
      for (const file of [...wiki.places.map((place) => `${place}.db`), IN_MEMORY]) {
        for (const anew of rebuild ? [true] : [false, true]) {
          try {
            if (anew && file !== IN_MEMORY) discard(file);
            return await readLevel(openDatabase(loaded(), file), language, wiki, use);
          } catch (error) {
            if (!(error instanceof StoreError)) throw error;
            fault = error;
            if (error.unavailable) break;
          }
        }
      }
      throw new AlmanacError("index-failed", `the wiki could not be indexed: ${fault?.message}`, {
        cause: fault,
      });
    },
    memory: ({ places }) => openMemory(loaded, places),
  };
}

/** An English wiki loads nothing for other languages. */
async function languageOf({ language = "en" }: WikiFiles): Promise<Language> {
  if (/^(?:en|english)\b/i.test(language)) return ENGLISH;
  return (await import("./languages/stemmed.js")).stemmedLanguage(language) ?? ENGLISH;
}

function forget(place: string): void {
  try {
    discard(memoryFile(place));
  } catch (error) {
    // Where it cannot be removed, the index cannot be rebuilt either, and goes elsewhere.
    if (!(error instanceof StoreError)) throw error;
  }
}

function requireEngine(): Engine {
  try {
    return loadEngine();
  } catch (cause) {
    const platform = `${process.platform}-${process.arch}`;
    if (!LIBSQL_PLATFORMS.includes(platform)) {
      const message = `this Node has no SQLite with FTS5, and libsql has no binary for ${platform}`;
      throw new AlmanacError("index-failed", message, { hint: "Use Node 24, which has it built in.", cause });
    }
    throw new AlmanacError("index-failed", "SQLite with FTS5 could not be loaded", {
      hint: "Install again with optional dependencies, which hold libsql's binary, or use Node 24.",
      cause,
    });
  }
}

/** No transaction spans an `await`: SQLite would block the very thread that has to end it. */
async function readLevel<T>(
  database: Database,
  language: Language,
  wiki: WikiFiles,
  use: (view: IndexView) => T,
): Promise<T> {
  // One comparison of the whole sweep settles the usual case, in which nothing has changed.
  const sweep = `${language.name}\n${[...wiki.stamps.keys()].join("//")}\n${[...wiki.stamps.values()].join("/")}`;
  const isLevel = () =>
    hasTables(database) && database.select("SELECT 1 AS json FROM sweep WHERE stamps = ?", sweep).length > 0;
  try {
    const warm = database.transaction(
      "DEFERRED",
      () => isLevel() && { result: use(viewOf(database, language)) },
    );
    if (warm) return warm.result;
    const read = await wiki.loadReader();
    // The lock is held for `use` too: a process with an older sweep could otherwise write in between.
    const outcome = database.transaction("IMMEDIATE", () => {
      if (!isLevel()) {
        updatePages(database, language, wiki.stamps, read);
        database.exec("DELETE FROM sweep");
        database.run("INSERT INTO sweep VALUES (?)", sweep);
      }
      try {
        return { result: use(viewOf(database, language)) };
      } catch (error) {
        // A page that is not found is no reason to lose the indexing.
        if (error instanceof StoreError) throw error;
        return { error };
      }
    });
    if ("error" in outcome) throw outcome.error;
    return outcome.result;
  } finally {
    database.close();
  }
}
