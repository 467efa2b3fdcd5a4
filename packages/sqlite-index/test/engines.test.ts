import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { openDatabase, StoreError } from "../src/store/database.js";
import { loadEngine } from "../src/store/engine.js";
import { libsqlEngine } from "../src/store/libsql.js";

const fromLibsql = createRequire(createRequire(import.meta.url).resolve("libsql"));
const BINARY = `@libsql/${process.platform}-${process.arch}${process.platform === "linux" ? "-gnu" : ""}`;
const hasNodeSqlite = Number.parseInt(process.versions.node, 10) >= 24;

/** The engine that is chosen when the installed binary is of a release that we do not know. */
function publicApiEngine() {
  const manifest = fromLibsql(`${BINARY}/package.json`);
  const { version } = manifest;
  manifest.version = "99.0.0";
  try {
    return libsqlEngine();
  } finally {
    manifest.version = version;
  }
}

const engines = {
  "libsql's binding": libsqlEngine,
  "libsql's public API": publicApiEngine,
  ...(hasNodeSqlite && { "node:sqlite": loadEngine }),
};

function faultOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("it did not fail");
}

/** Each engine's errors have a shape of their own. */
function nameOf(engine) {
  const fault = faultOf(() => engine(":memory:").exec("nonsense"));
  if ("errcode" in fault) return "node:sqlite";
  return fault.name === "SqliteError" ? "libsql's public API" : "libsql's binding";
}

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(engines))("%s", (name, load) => {
  test("is the engine that was asked for", () => expect(nameOf(load())).toBe(name));

  test.each(Object.entries(engines))("writes a file that %s searches alike", (_, loadOther) => {
    const file = createFolder().path("index.db");
    const writer = openDatabase(load(), file);
    writer.exec("CREATE VIRTUAL TABLE words USING fts5(text, content='', contentless_delete=1)");
    writer.transaction("IMMEDIATE", () => {
      // More rows than the binding fetches at once.
      for (let n = 1; n <= 250; n++)
        writer.run("INSERT INTO words(rowid, text) VALUES (?, ?)", n, `café 語 ${n}`);
      writer.run("DELETE FROM words WHERE rowid = ?", 250);
    });
    writer.close();
    const reader = openDatabase(loadOther(), file);
    const found = reader.select(
      "SELECT rowid AS json FROM words WHERE words MATCH ? ORDER BY rowid",
      "cafe 語",
    );
    expect(found).toEqual(Array.from({ length: 249 }, (_, at) => at + 1));
    expect(reader.select("SELECT json_array(?) AS json", null)).toEqual([[null]]);
    reader.close();
  });

  test("tells a busy, read-only or full database from a damaged one, whatever the message says", () => {
    const folder = createFolder({ "damaged.db": "Not a database. ".repeat(500) });
    const [one, other] = [0, 1].map(() => openDatabase(load(), folder.path("index.db")));
    const unavailable = (work) => faultOf(work).unavailable;
    one.exec("CREATE TABLE t(x); BEGIN EXCLUSIVE");
    other.exec("PRAGMA busy_timeout = 0");
    expect(unavailable(() => other.select("SELECT x AS json FROM t"))).toBe(true);
    one.exec("COMMIT; PRAGMA max_page_count = 2");
    expect(unavailable(() => one.run("INSERT INTO t VALUES (zeroblob(99999))"))).toBe(true);
    other.exec("PRAGMA query_only = 1");
    expect(unavailable(() => other.exec("INSERT INTO t VALUES (1)"))).toBe(true);
    expect(unavailable(() => one.exec("SELECT * FROM locked"))).toBe(false);
    expect(unavailable(() => openDatabase(load(), folder.path("damaged.db")).exec("CREATE TABLE t(x)"))).toBe(
      false,
    );
    for (const database of [one, other]) database.close();
  });
});

test("an extended result code counts as its primary one", () => {
  const SQLITE_READONLY_DIRECTORY = 1544;
  expect(new StoreError("", { cause: { errcode: SQLITE_READONLY_DIRECTORY } }).unavailable).toBe(true);
});

class WithoutFts5 {
  exec() {
    throw new Error("no such module: fts5");
  }
  close() {}
}

test.each([
  ["is absent", undefined],
  ["lacks FTS5", { DatabaseSync: WithoutFts5 }],
])("libsql serves where node:sqlite %s", (_, module) => {
  vi.spyOn(process, "getBuiltinModule").mockReturnValue(module);
  expect(nameOf(loadEngine())).toBe("libsql's binding");
});

test.each(["..", "../../codealmanac", "../../.."])(
  "%s/package.json pins the libsql that is tested",
  (dir) => {
    const { dependencies } = JSON.parse(
      readFileSync(new URL(`${dir}/package.json`, import.meta.url), "utf8"),
    );
    expect(dependencies.libsql).toBe(fromLibsql(`${BINARY}/package.json`).version);
  },
);
