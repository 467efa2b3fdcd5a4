import { existsSync, fstatSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { withOpen } from "./content.js";
import { FileTable, ROW_BYTES } from "./file-table.js";

// A line of text, then the table's rows, then its paths. Each path ends in NUL, which no path holds.
// It is read and written in parts, so that the table is never in memory twice.

const VERSION = "codealmanac copy 2";
const HEADER = new RegExp(`^${VERSION} (\\w+) (\\d+) (\\d+)\n`);
const MAX_HEADER_BYTES = 200;
const BATCH = 1000;

export interface Manifest {
  files: FileTable;
  commit: string;
  /** How many files have been replaced since the object store was made. */
  churn: number;
}

/** A manifest that is damaged, or of another version, counts as none: the mirror is made again. */
export function readManifest(file: string): Manifest | undefined {
  if (!existsSync(file)) return undefined;
  return withOpen(openSync(file, "r"), (input) => {
    const [header, commit, churn, count] = HEADER.exec(textAt(input, 0, MAX_HEADER_BYTES)) ?? [];
    if (!header || !commit) return undefined;
    const rowsEnd = header.length + Number(count) * ROW_BYTES;
    const { size } = fstatSync(input);
    if (size < rowsEnd) return undefined;
    const paths = textAt(input, rowsEnd, size - rowsEnd).split("\0");
    if (paths.pop() !== "" || paths.length !== Number(count)) return undefined;
    const files = new FileTable(paths, (rows) => readSync(input, rows, 0, rows.length, header.length));
    return { commit, churn: Number(churn), files };
  });
}

function textAt(input: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("latin1", 0, readSync(input, bytes, 0, length, position));
}

function* inBatches<T>(items: Iterable<T>): Generator<T[]> {
  const batch: T[] = [];
  for (const item of items) if (batch.push(item) === BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

export function writeManifest(file: string, { files, commit, churn }: Manifest): void {
  const draft = `${file}.new`;
  withOpen(openSync(draft, "w"), (output) => {
    writeFileSync(output, `${VERSION} ${commit} ${churn} ${files.rows.size}\n`);
    for (const rows of inBatches(files.rows.values())) {
      writeFileSync(output, Buffer.concat(rows.map((row) => files.bytesOf(row))));
    }
    for (const paths of inBatches(files.rows.keys()))
      writeFileSync(output, `${paths.join("\0")}\0`, "latin1");
  });
  renameSync(draft, file);
}
