import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import type Database from "libsql";
import type { Engine, Value } from "./engine.js";

/** The release whose binary `NativeBinding` describes. Each package.json pins libsql to it. */
const KNOWN_VERSION = "0.5.29";
/** Where that release has a binary. */
export const LIBSQL_PLATFORMS = [
  "darwin-arm64",
  "darwin-x64",
  "linux-arm",
  "linux-arm64",
  "linux-x64",
  "win32-x64",
];
const ROWS_PER_FETCH = 100;
const TARGETS: Record<string, string> = {
  linux: `linux-${process.arch}-gnu`,
  darwin: `darwin-${process.arch}`,
};

interface NativeBinding {
  databaseOpen(file: string, token: "", cipher: string, key: "", timeout: 0, remoteKey: ""): object;
  databaseExecSync(this: object, sql: string): void;
  databaseClose(this: object): void;
  databasePrepareSync(this: object, sql: string): object;
  statementRun(this: object, values: Value[]): unknown;
  statementRowsSync(this: object, values: Value[]): object;
  rowsNext(this: object, into: unknown[]): void;
}

/**
 * libsql's JavaScript takes a diagnostic report and loads node:child_process to choose its binary, at a
 * quarter of the cost of a search. So the binary of a known release is called directly where it loads.
 */
export function libsqlEngine(): Engine {
  const require = createRequire(import.meta.url);
  const binding = knownBinding(require);
  if (binding) return direct(binding);
  const Wrapper: typeof Database = require("libsql");
  return (file) => {
    const database = new Wrapper(file);
    return {
      exec: (sql) => database.exec(sql),
      close: () => database.close(),
      // Always one array: libsql takes a lone null for named parameters.
      prepare: (sql) => database.prepare<[Value[]]>(sql),
    };
  };
}

/** `require.resolve` would load the resolver of ES modules to read libsql's `exports`, which costs more than the binary does. */
function packageFolder(require: NodeJS.Require, name: string): string | undefined {
  const parent = require.resolve.paths(name)?.find((folder) => existsSync(`${folder}/${name}`));
  return parent && realpathSync.native(`${parent}/${name}`);
}

function knownBinding(require: NodeJS.Require): NativeBinding | undefined {
  try {
    const libsql = packageFolder(require, "libsql");
    const folder =
      libsql && packageFolder(createRequire(`${libsql}/`), `@libsql/${TARGETS[process.platform]}`);
    if (!folder) return undefined;
    return require(`${folder}/package.json`).version === KNOWN_VERSION
      ? require(`${folder}/index.node`)
      : undefined;
  } catch {
    // Another platform, or musl.
    return undefined;
  }
}

function direct(binding: NativeBinding): Engine {
  function* rowsOf(cursor: object) {
    for (;;) {
      const rows: unknown[] = Array(ROWS_PER_FETCH);
      binding.rowsNext.call(cursor, rows);
      for (const row of rows) {
        if (!row) return;
        yield row;
      }
    }
  }
  return (file) => {
    const database = binding.databaseOpen(file, "", "aes256cbc", "", 0, "");
    return {
      exec: (sql) => binding.databaseExecSync.call(database, sql),
      close: () => binding.databaseClose.call(database),
      prepare(sql) {
        const statement = binding.databasePrepareSync.call(database, sql);
        return {
          run: (values) => binding.statementRun.call(statement, values),
          iterate: (values) => rowsOf(binding.statementRowsSync.call(statement, values)),
        };
      },
    };
  };
}
