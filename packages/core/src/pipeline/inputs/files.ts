import { readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { isBelow } from "@codealmanac/wiki-format/links";
import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError } from "../../model/errors.js";
import { LIMITS, megabytes } from "../../model/limits.js";
import { machineMade, saysGenerated } from "../../model/machine-made.js";
import type { Ports } from "../../ports/ports.js";
import type { SourceReader } from "../../ports/sources.js";
import { relativeTo, staysInside } from "../../project/files/paths.js";
import { type GitProject, ignoredIn } from "../../project/git-project.js";
import { listIncluded } from "../../project/included/pages.js";
import { FILE_PATH, type FileSource, fileIds } from "./file-identity.js";
import { describeLeftOut, isPicture, type LeftOutFile, leftOut } from "./left-out.js";
import { chunksOf, readBounded, textOf } from "./text.js";

export interface InputReading {
  ports: Ports;
  project: GitProject;
  readers: SourceReader[];
  /** Files of a folder or glob that were passed over. */
  skipped: LeftOutFile[];
  warn(warning: Warning): void;
}

/** What one input stands for. Paths are real ones. */
export interface FoundFiles {
  files: string[];
  links: string[];
  /** The folder that they were found in, unless the one file was named. */
  folder?: string;
}

export async function* readFiles(
  reading: InputReading,
  input: string,
  { files, links, folder }: FoundFiles,
): AsyncIterable<FileSource> {
  const { ports, project, readers, skipped } = reading;
  const fromTop = (file: string) => relativeTo(project.tree.top, file);
  const inTree = (file: string) => staysInside(fromTop(file)) && !isBelow(".git", fromTop(file));
  const name = (file: string) => relativeTo(project.root, file);
  const outsideName = (file: string) => (folder ? relativeTo(join(folder, ".."), file) : basename(file));
  const labelOf = (file: string) => (inTree(file) ? name(file) : outsideName(file));
  const ignored = await ignoredIn(ports.repository, project, files.filter(inTree).map(name));
  const candidates = files.filter((file) => inTree(file) && !ignored.has(name(file)));
  const tracked = new Set(await ports.repository.tracked(project.tree, candidates.map(fromTop)));
  // In a folder that is ignored as a whole, the user means its files. In any other, they are by-products.
  const keepIgnored = ignored.size === files.length;
  const included = new Set(await listIncluded(ports.repository, project));
  const earlierSkips = skipped.length;
  skipped.push(...links.map((link) => leftOut(labelOf(link), "a link")));

  async function textInFolder(dir: string, file: string): Promise<string | LeftOutFile> {
    const label = labelOf(file);
    if (ignored.has(name(file)) && !keepIgnored) return leftOut(label, "ignored by Git");
    if (included.has(name(file))) return leftOut(label, "already included");
    // Whoever names `vendor/lib/docs` means it, so only the folders below the named one count.
    const kind = machineMade(relativeTo(dir, file));
    if (kind) return leftOut(label, kind);
    if (isPicture(file) && !documentReader(readers, file)) return leftOut(label, "not text but a picture");
    const text = await textOfFile(reading, label, file);
    if (typeof text !== "string") return { reason: text.code, message: text.message };
    return saysGenerated(file, text) ? leftOut(label, "generated") : text;
  }

  if (files.length > 0 && files.every((file) => included.has(name(file)))) throw alreadyIncluded(input);
  let count = 0;
  for (const file of files) {
    const label = labelOf(file);
    const text = await (folder ? textInFolder(folder, file) : textOfFile(reading, label, file));
    if (text instanceof AlmanacError) throw text;
    if (typeof text !== "string") {
      skipped.push(text);
      continue;
    }
    count++;
    const path = inTree(file) ? name(file) : file;
    const id = fileIds(path).short;
    // A note that Git does not track is often thrown away, and a citation of it would go dead.
    const citable = tracked.has(fromTop(file)) && staysInside(name(file));
    yield {
      label,
      text,
      origin: citable ? { id, type: "file", path: label } : { id, type: "manual", title: label },
      [FILE_PATH]: path,
    };
  }
  if (count > 0) return;
  const why = describeLeftOut(skipped.slice(earlierSkips));
  throw new AlmanacError("input-empty", `${input} holds no text file${why && ` to ingest: ${why}`}`, {
    hint: "Hidden files, links, pictures and generated files are passed over. Name one directly to ingest it.",
  });
}

const alreadyIncluded = (input: string) =>
  new AlmanacError("usage", `${input} is already included, so ingesting it would only copy it`, {
    hint: 'It is searched and shown where it lies. To have a copy all the same, take it out of the setting "include".',
  });

const extensionOf = (file: string) => extname(file).toLowerCase();

const documentReader = (readers: SourceReader[], file: string) =>
  readers.find((reader) => reader.documents?.extensions.includes(extensionOf(file)))?.documents;

/** The text, or the error that says why there is none. */
async function textOfFile(
  { readers, warn }: InputReading,
  label: string,
  file: string,
): Promise<string | AlmanacError> {
  const extension = extensionOf(file);
  const documents = documentReader(readers, file);
  if (!documents) return textOf(label, await readBounded(label, chunksOf(file)));
  if (statSync(file).size > LIMITS.documentBytes) {
    const message = `${label} is over ${megabytes(LIMITS.documentBytes)}, the limit for a document`;
    throw new AlmanacError("input-too-large", message, { hint: "Split it, or save the part that matters." });
  }
  return documents.extract({ label, extension, bytes: readFileSync(file), warn }).catch((error: unknown) => {
    if (error instanceof AlmanacError) return error;
    throw error;
  });
}
