import { rmSync } from "node:fs";
import { AlmanacError, type Index, type IndexView, type WikiFiles } from "@codealmanac/core";
import { type Database, guarded, IN_MEMORY, openDatabase, StoreError } from "./store/database.js";
import { type Engine, loadEngine } from "./store/engine.js";
import { hasTables } from "./store/schema.js";
import { updatePages } from "./store/update.js";
import { viewOf } from "./store/view.js";

/** The index is disposable: a damaged file is replaced, and where none can be written, memory serves. */
export function createSqliteIndex(): Index {
  let loading: Promise<Engine> | undefined;
  return {
    async read(wiki, use, { rebuild = false } = {}) {
      loading ??= loadEngine().catch((cause: unknown) => {
        throw new AlmanacError("index-failed", "SQLite with FTS5 could not be loaded", {
          hint: "Install again with optional dependencies, which hold libsql's binary, or use Node 24.",
          cause,
        });
      });
      const engine = await loading;
      let fault: StoreError | undefined;
      for (const file of [...wiki.places.map((place) => `${place}.db`), IN_MEMORY]) {
        for (const anew of rebuild ? [true] : [false, true]) {
          try {
            if (anew && file !== IN_MEMORY) discard(file);
            return await readLevel(openDatabase(engine, file), wiki, use);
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
  };
}

function discard(file: string): void {
  for (const each of [file, `${file}-journal`]) guarded(() => rmSync(each, { force: true }));
}

/** No transaction spans an `await`: SQLite would block the very thread that has to end it. */
async function readLevel<T>(database: Database, wiki: WikiFiles, use: (view: IndexView) => T): Promise<T> {
  // One comparison of the whole sweep settles the usual case, in which nothing has changed.
  const sweep = `${[...wiki.stamps.keys()].join("//")}\n${[...wiki.stamps.values()].join("/")}`;
  const isLevel = () =>
    hasTables(database) && database.select("SELECT 1 AS json FROM sweep WHERE stamps = ?", sweep).length > 0;
  try {
    const warm = database.transaction("DEFERRED", () => isLevel() && { result: use(viewOf(database)) });
    if (warm) return warm.result;
    const read = await wiki.loadReader();
    database.transaction("IMMEDIATE", () => {
      if (isLevel()) return;
      updatePages(database, wiki.stamps, read);
      database.exec("DELETE FROM sweep");
      database.run("INSERT INTO sweep VALUES (?)", sweep);
    });
    return database.transaction("DEFERRED", () => use(viewOf(database)));
  } finally {
    database.close();
  }
}
