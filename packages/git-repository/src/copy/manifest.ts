import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { FileTable, ROW_BYTES } from "./file-table.js";

// A line of text, then the table's rows, then its paths. Each path ends in NUL, which no path holds.

const VERSION = "codealmanac copy 2";
const HEADER = new RegExp(`^${VERSION} (\\w+) (\\d+) (\\d+)\n`);
const MAX_HEADER_BYTES = 200;

export interface Manifest {
  files: FileTable;
  commit: string;
  /** How many files have been replaced since the object store was made. */
  churn: number;
}

/** A manifest that is damaged, or of another version, counts as none: the mirror is made again. */
export function readManifest(file: string): Manifest | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const [header, commit, churn, count] = HEADER.exec(bytes.toString("latin1", 0, MAX_HEADER_BYTES)) ?? [];
  if (!header || !commit) return undefined;
  const rowsEnd = header.length + Number(count) * ROW_BYTES;
  const paths = bytes.toString("latin1", rowsEnd).split("\0");
  if (paths.pop() !== "" || paths.length !== Number(count)) return undefined;
  return {
    commit,
    churn: Number(churn),
    files: new FileTable(paths, bytes.subarray(header.length, rowsEnd)),
  };
}

export function writeManifest(file: string, { files, commit, churn }: Manifest): void {
  const header = `${VERSION} ${commit} ${churn} ${files.rows.size}\n`;
  let size = header.length;
  for (const path of files.rows.keys()) size += ROW_BYTES + path.length + 1;
  const bytes = Buffer.alloc(size);
  let at = bytes.write(header);
  for (const row of files.rows.values()) {
    bytes.set(files.bytesOf(row), at);
    at += ROW_BYTES;
  }
  for (const path of files.rows.keys()) at += bytes.write(path, at, "latin1") + 1;
  writeFileSync(`${file}.new`, bytes);
  renameSync(`${file}.new`, file);
}
