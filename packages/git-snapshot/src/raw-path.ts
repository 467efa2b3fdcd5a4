import { lstatSync, type Stats } from "node:fs";

const NON_ASCII = /[\u0080-\uffff]/;

const fromText = (text: string) => (NON_ASCII.test(text) ? Buffer.from(text).toString("latin1") : text);
const toText = (raw: string) => (NON_ASCII.test(raw) ? Buffer.from(raw, "latin1").toString() : raw);

function onDisk(root: string, raw: string): string | Buffer {
  return NON_ASCII.test(raw) ? Buffer.from(`${fromText(root)}/${raw}`, "latin1") : `${root}/${raw}`;
}

function lstat(root: string, raw: string): Stats | undefined {
  try {
    return lstatSync(onDisk(root, raw), { throwIfNoEntry: false });
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOTDIR") return undefined;
    throw error;
  }
}

/**
 * File names need not be UTF-8, and decoding one that is not would lose the file. A raw path holds
 * one character for each byte. `root` is ordinary text.
 */
export const rawPath = { fromText, toText, onDisk, lstat };
