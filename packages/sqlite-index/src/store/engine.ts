import { libsqlEngine } from "./libsql.js";

export type Value = string | number | null;

/** What node:sqlite and libsql have in common. */
export interface Connection {
  exec(sql: string): unknown;
  prepare(sql: string): { run(values: Value[]): unknown; iterate(values: Value[]): Iterable<unknown> };
  close(): unknown;
}

export type Engine = (file: string) => Connection;

interface NodeSqlite {
  DatabaseSync: new (
    file: string,
  ) => Omit<Connection, "prepare"> & {
    prepare(sql: string): { run(...values: Value[]): unknown; all(...values: Value[]): unknown[] };
  };
}

export function loadEngine(): Engine {
  return builtInEngine() ?? libsqlEngine();
}

function builtInEngine(): Engine | undefined {
  const sqlite = loadQuietly("node:sqlite");
  if (!isNodeSqlite(sqlite)) return undefined;
  const engine: Engine = (file) => {
    const database = new sqlite.DatabaseSync(file);
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      prepare(sql) {
        const statement = database.prepare(sql);
        return { run: (values) => statement.run(...values), iterate: (values) => statement.all(...values) };
      },
    };
  };
  return hasFts5(engine(":memory:")) ? engine : undefined;
}

function isNodeSqlite(module: object | undefined): module is NodeSqlite {
  return module !== undefined && "DatabaseSync" in module;
}

/** Some releases warn that the module is experimental. Loading is synchronous, so no other warning is lost. */
function loadQuietly(name: string): object | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule(name);
  } finally {
    process.emitWarning = emitWarning;
  }
}

function hasFts5(probe: Connection): boolean {
  try {
    probe.exec("CREATE VIRTUAL TABLE probe USING fts5(text, content='', contentless_delete=1)");
    return true;
  } catch {
    return false;
  } finally {
    probe.close();
  }
}
