import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const VERSION = "codealmanac copy 1";
const FIELDS = 5;

export interface FileRecord {
  stamp: string;
  mode: number;
  content: string;
}

export interface MirroredFile extends FileRecord {
  /** The original's stamp when it was copied; empty if that stamp could not be trusted. */
  source: string;
}

export interface Manifest {
  files: Map<string, MirroredFile>;
  commit: string;
  /** How many files have been replaced since the object store was made. */
  churn: number;
}

/** A manifest that is damaged, or of another version, counts as none: the mirror is made again. */
export function readManifest(file: string): Manifest | undefined {
  if (!existsSync(file)) return undefined;
  const fields = readFileSync(file, "latin1").matchAll(/([^\0]*)\0/g);
  const next = (): string => fields.next().value?.[1] ?? "";
  if (next() !== VERSION) return undefined;
  const manifest: Manifest = { commit: next(), churn: Number(next()), files: new Map() };
  for (let path = next(); path !== ""; path = next()) {
    manifest.files.set(path, { stamp: next(), mode: Number(next()), content: next(), source: next() });
  }
  return next() === String(manifest.files.size * FIELDS) ? manifest : undefined;
}

/** Fields end in NUL, which no path holds. A count comes last, to show that the file is whole. */
export function writeManifest(file: string, { files, commit, churn }: Manifest): void {
  const draft = `${file}.new`;
  let text = `${VERSION}\0${commit}\0${churn}\0`;
  writeFileSync(draft, "");
  const flush = () => {
    writeFileSync(draft, text, { encoding: "latin1", flag: "a" });
    text = "";
  };
  for (const [path, { stamp, mode, content, source }] of files) {
    text += `${path}\0${stamp}\0${mode}\0${content}\0${source}\0`;
    if (text.length > 100_000) flush();
  }
  text += `\0${files.size * FIELDS}\0`;
  flush();
  renameSync(draft, file);
}
