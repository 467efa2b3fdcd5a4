import type { Content } from "./content.js";
import type { Stamp } from "./stamps.js";

export interface FileRecord {
  stamp: Stamp;
  content: Content;
  /** The original's stamp when it was copied; `NO_STAMP` if there is none that can be trusted. */
  source: Stamp;
}

/** Where each field starts in a row, counted in numbers. */
const COLUMNS = { stamp: 0, source: 5, content: 10 };
const WIDTH = 13;
export const ROW_BYTES = WIDTH * Float64Array.BYTES_PER_ELEMENT;

/**
 * A record for each file of a copy, as rows of numbers in one array. An object and strings for each
 * file would take several times the memory, and a repository may have 100,000 files.
 */
export class FileTable {
  readonly #rows = new Map<string, number>();
  #cells: Float64Array;
  #used: number;

  /** `fill` supplies what `bytesOf` gave for each of `paths`, in their order. */
  constructor(paths: string[] = [], fill?: (bytes: Uint8Array) => void) {
    this.#used = paths.length;
    this.#cells = new Float64Array(2 * (paths.length + 1) * WIDTH);
    fill?.(new Uint8Array(this.#cells.buffer, 0, paths.length * ROW_BYTES));
    for (const [row, path] of paths.entries()) this.#rows.set(path, row);
  }

  /** Each path's row. */
  get rows(): ReadonlyMap<string, number> {
    return this.#rows;
  }

  /** A zero for each row so far: a cheap set of files. */
  newMarks(): Uint8Array {
    return new Uint8Array(this.#used);
  }

  holds(row: number, field: keyof FileRecord, values: readonly number[]): boolean {
    const start = row * WIDTH + COLUMNS[field];
    return values.every((value, at) => this.#cells[start + at] === value);
  }

  /** The path's row, if its record has this stamp. */
  find(path: string, field: "stamp" | "source", stamp: Stamp): number | undefined {
    const row = this.#rows.get(path);
    return row !== undefined && this.holds(row, field, stamp) ? row : undefined;
  }

  set(path: string, { stamp, source, content }: FileRecord): void {
    const row = this.#rows.get(path) ?? this.#used++;
    if (this.#used * WIDTH > this.#cells.length) {
      const larger = new Float64Array(this.#cells.length * 2);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    this.#cells.set(stamp, row * WIDTH + COLUMNS.stamp);
    this.#cells.set(source, row * WIDTH + COLUMNS.source);
    this.#cells.set(content, row * WIDTH + COLUMNS.content);
    this.#rows.set(path, row);
  }

  delete(path: string): void {
    this.#rows.delete(path);
  }

  bytesOf(row: number): Uint8Array {
    return new Uint8Array(this.#cells.buffer, row * ROW_BYTES, ROW_BYTES);
  }
}
