import type { IndexedReference } from "@codealmanac/core";
import type { Database } from "./database.js";
import type { Value } from "./engine.js";

const ROWS_PER_STATEMENT = 100;
/** A statement that writes several rows makes FTS5 flush the words that it has gathered, so many rows wait together. */
const MOST_WAITING_ROWS = 30_000;

/** Writes the table `refs` many rows at a time, since a call into SQLite costs more than a row does. */
export function referenceWriter(database: Database) {
  let waiting: Value[][] = [];
  function flush(): void {
    for (let at = 0; at < waiting.length; at += ROWS_PER_STATEMENT) {
      const rows = waiting.slice(at, at + ROWS_PER_STATEMENT);
      const places = rows.map(() => "(?, ?, ?, ?)").join();
      database.run(`INSERT OR IGNORE INTO refs VALUES ${places}`, ...rows.flat());
    }
    waiting = [];
  }
  return {
    add(n: number, references: IndexedReference[]): void {
      for (const { kind, target, key } of references) waiting.push([n, kind, target, key]);
      if (waiting.length > MOST_WAITING_ROWS) flush();
    },
    finish(): void {
      flush();
      // For a new index, one sort is quicker than keeping the keys in order all along.
      database.exec("CREATE INDEX IF NOT EXISTS refs_by_key ON refs (key)");
    },
  };
}
