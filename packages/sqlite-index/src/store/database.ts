import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Connection, Engine, Value } from "./engine.js";

export const IN_MEMORY = ":memory:";
// Long enough to wait for another process's first indexing of a large wiki.
const BUSY_TIMEOUT_MS = 120_000;

/** SQLITE_BUSY, SQLITE_LOCKED, SQLITE_READONLY and SQLITE_FULL. */
const UNAVAILABLE_CODES = [5, 6, 8, 13];

/** SQLite's primary result code, or 0 for an error that is not SQLite's. */
function resultCodeOf(error: unknown): number {
  if (typeof error !== "object" || error === null) return 0;
  // node:sqlite calls it `errcode`, and libsql `rawCode`. An extended code has the primary one in its low byte.
  const code = "errcode" in error ? error.errcode : "rawCode" in error ? error.rawCode : 0;
  return Number(code) & 0xff;
}

/** A fault of the index file, as against one of the wiki or the caller. */
export class StoreError extends Error {
  /** The file is out of reach; nothing says that it is damaged. */
  get unavailable(): boolean {
    return UNAVAILABLE_CODES.includes(resultCodeOf(this.cause));
  }
}

export interface Database {
  exec(sql: string): void;
  run(sql: string, ...values: Value[]): void;
  /** Parses the `json` column of each row. Rows cross from SQLite faster as one string than field by field. */
  select<Row>(sql: string, ...values: Value[]): Row[];
  transaction<T>(mode: "DEFERRED" | "IMMEDIATE", work: () => T): T;
  close(): void;
}

export function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new StoreError(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

export function discard(file: string): void {
  for (const each of [file, `${file}-journal`]) guarded(() => rmSync(each, { force: true }));
}

export function openDatabase(engine: Engine, file: string, busyMs = BUSY_TIMEOUT_MS): Database {
  const connection = guarded(() => {
    if (file !== IN_MEMORY) mkdirSync(dirname(file), { recursive: true });
    return engine(file);
  });
  const statements = new Map<string, ReturnType<Connection["prepare"]>>();
  const exec = (sql: string) => void guarded(() => connection.exec(sql));
  function prepared(sql: string) {
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  exec(`PRAGMA busy_timeout = ${busyMs}; PRAGMA page_size = 8192`);
  return {
    exec,
    run: (sql, ...values) => void guarded(() => prepared(sql).run(values)),
    select: (sql, ...values) =>
      guarded(() => Array.from(prepared(sql).iterate(values), (row) => JSON.parse(jsonOf(row)))),
    transaction(mode, work) {
      exec(`BEGIN ${mode}`);
      try {
        const result = work();
        exec("COMMIT");
        return result;
      } catch (error) {
        rollBack(connection);
        throw error;
      }
    },
    close: () => void guarded(() => connection.close()),
  };
}

function jsonOf(row: unknown): string {
  if (typeof row === "object" && row !== null && "json" in row) return String(row.json);
  throw new Error("the query has no column named json");
}

function rollBack(connection: Connection): void {
  try {
    connection.exec("ROLLBACK");
  } catch {
    // After some faults SQLite has rolled back already.
  }
}
