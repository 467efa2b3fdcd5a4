import { existsSync, statSync } from "node:fs";
import type { IndexMemory } from "@codealmanac/core";
import { type Database, discard, guarded, openDatabase, StoreError } from "./database.js";
import type { Engine } from "./engine.js";

/** A read would rather work something out again than wait for another process. */
const BUSY_TIMEOUT_MS = 100;
/** Nothing is evicted singly. Past this size the file starts afresh, which costs one run without a cache. */
const MOST_BYTES = 128 * 2 ** 20;

/** It is a file of its own, so that saving verdicts never makes a search wait. */
export const memoryFile = (place: string) => `${place}-verdicts.db`;

export function openMemory(engine: () => Engine, places: string[]): IndexMemory {
  const files = places.map(memoryFile);
  const unsaved = new Map<string, string>();
  let stored = files.find((file) => existsSync(file));
  let database: Database | undefined;

  function load(keys: string[]): [string, string][] {
    if (stored === undefined || keys.length === 0) return [];
    try {
      database ??= openDatabase(engine(), stored, BUSY_TIMEOUT_MS);
      const sql =
        "SELECT json_group_array(json_array(key, value)) AS json FROM memory WHERE key IN (SELECT value FROM json_each(?))";
      return database.select<[string, string][]>(sql, JSON.stringify(keys))[0] ?? [];
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      stored = undefined;
      return [];
    }
  }

  return {
    get(keys) {
      const found = new Map(load(keys.filter((key) => !unsaved.has(key))));
      for (const key of keys) if (unsaved.has(key)) found.set(key, unsaved.get(key) ?? "");
      return found;
    },
    set: (key, json) => void unsaved.set(key, json),
    close() {
      database?.close();
      if (unsaved.size > 0) files.some((file) => save(engine(), file, unsaved));
    },
  };
}

/** False if the file is out of reach. A damaged one is replaced. */
function save(engine: Engine, file: string, entries: Map<string, string>): boolean {
  for (const anew of [false, true]) {
    try {
      if (anew || guarded(() => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES))
        discard(file);
      write(openDatabase(engine, file, BUSY_TIMEOUT_MS), entries);
      return true;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.unavailable) return false;
    }
  }
  return false;
}

function write(database: Database, entries: Map<string, string>): void {
  try {
    database.transaction("IMMEDIATE", () => {
      database.exec("CREATE TABLE IF NOT EXISTS memory (key TEXT PRIMARY KEY, value TEXT NOT NULL)");
      for (const [key, value] of entries)
        database.run("INSERT OR REPLACE INTO memory VALUES (?, ?)", key, value);
    });
  } finally {
    database.close();
  }
}
