import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { AlmanacError, hasCode, messageOf } from "../errors.js";
import { isBelow, relativeTo, staysInside } from "../files/paths.js";
import { LIMITS, megabytes } from "../limits.js";
import type { Repository } from "../ports/repository.js";
import { type GitProject, ignoredIn } from "../project/git-project.js";
import type { Warning } from "../runs/run.js";
import { listFolder, tooManyFiles } from "./folder.js";
import { type Source, sourceId } from "./source.js";
import { chunksOf, readBounded, type Stdin, textOf } from "./text.js";

interface Inputs {
  cwd: string;
  inputs: string[];
  stdin?: Stdin;
}

interface Reading {
  repository: Repository;
  project: GitProject;
  /** Files of a folder that were passed over, each with the reason. */
  skipped: string[];
}

/** Turns what the user named into sources, or fails before anything is spent. */
export async function readInputs(
  repository: Repository,
  project: GitProject,
  { cwd, inputs, stdin }: Inputs,
) {
  const reading: Reading = { repository, project, skipped: [] };
  const sources = new Map<string, Source>();
  let size = 0;
  for (const input of new Set(inputs)) {
    for await (const source of input === "-" ? readStdin(stdin) : readPath(reading, cwd, input)) {
      if (!sources.has(source.origin.id)) size += Buffer.byteLength(source.text);
      sources.set(source.origin.id, source);
      if (sources.size > LIMITS.sourceCount) throw tooManyFiles();
      if (size <= LIMITS.totalSourceBytes) continue;
      const message = `the inputs are over ${megabytes(LIMITS.totalSourceBytes)} together, the limit for a run`;
      throw new AlmanacError("input-too-large", message, { hint: "Ingest them in smaller groups." });
    }
  }
  return { sources: [...sources.values()], warnings: skippedWarning(reading.skipped) };
}

async function* readStdin(stdin: Stdin | undefined): AsyncIterable<Source> {
  if (stdin === undefined) throw new AlmanacError("usage", 'the input "-" needs `stdin` in the request');
  yield piped(await readBounded("stdin", stdin));
}

function piped(bytes: Buffer): Source {
  const text = textOf("stdin", bytes);
  if (typeof text !== "string") throw text;
  // With no name to go by, only the same text is the same note.
  return {
    label: "stdin",
    text,
    origin: { id: sourceId("note", text), type: "manual", title: "A piped note" },
  };
}

async function* readPath(reading: Reading, cwd: string, input: string): AsyncIterable<Source> {
  const given = resolve(cwd, input);
  if (!input || !existsSync(given)) {
    throw new AlmanacError("input-not-found", `there is no file or folder "${input}"`, {
      hint: `Inputs are looked for from ${resolve(cwd)}.`,
      paths: [input],
    });
  }
  try {
    const found = statSync(given);
    if (found.isFile() || found.isDirectory()) yield* readFiles(reading, input, realpathSync.native(given));
    else yield piped(await readBounded(input, chunksOf(given)));
  } catch (cause) {
    if (!hasCode(cause, "EACCES", "EPERM", "ENXIO", "EIO")) throw cause;
    throw new AlmanacError("input-unreadable", `${input} cannot be read: ${messageOf(cause)}`, {
      hint: "Check its permissions.",
      cause,
    });
  }
}

async function* readFiles(reading: Reading, input: string, path: string): AsyncIterable<Source> {
  const { repository, project, skipped } = reading;
  if (staysInside(relativeTo(join(project.root, project.wikiDir), path))) {
    throw new AlmanacError("usage", `${input} is part of the wiki, so ingesting it would only copy it`, {
      hint: "Name notes from outside the wiki. Pages can be edited by hand.",
    });
  }
  const isFolder = statSync(path).isDirectory();
  const { files, links } = isFolder
    ? listFolder(path, join(project.root, project.wikiDir))
    : { files: [path], links: [] };
  const inTree = (file: string) => {
    const fromTop = relativeTo(project.tree.top, file);
    return staysInside(fromTop) && !isBelow(".git", fromTop);
  };
  const name = (file: string) => relativeTo(project.root, file);
  const labelOf = (file: string) =>
    inTree(file) ? name(file) : join(basename(path), relativeTo(path, file));
  const ignored = await ignoredIn(repository, project, files.filter(inTree).map(name));
  const candidates = files.filter((file) => inTree(file) && !ignored.has(name(file)));
  const tracked = new Set(
    await repository.tracked(
      project.tree,
      candidates.map((file) => relativeTo(project.tree.top, file)),
    ),
  );
  // In a folder that is ignored as a whole, the user means its files. In any other, they are by-products.
  const keepIgnored = ignored.size === files.length;
  skipped.push(...links.map((link) => `${labelOf(link)} is a link`));

  let count = 0;
  for (const file of files) {
    const label = labelOf(file);
    const isIgnored = ignored.has(name(file));
    const text =
      isIgnored && !keepIgnored
        ? new Error(`${label} is ignored by Git`)
        : textOf(label, await readBounded(label, chunksOf(file)));
    if (typeof text !== "string") {
      if (!isFolder) throw text;
      skipped.push(text.message);
      continue;
    }
    count++;
    const id = sourceId(parse(file).name, inTree(file) ? name(file) : file);
    // A note that Git does not track is often thrown away, and a citation of it would go dead.
    const citable = tracked.has(relativeTo(project.tree.top, file)) && staysInside(name(file));
    yield {
      label,
      text,
      origin: citable ? { id, type: "file", path: label } : { id, type: "manual", title: label },
    };
  }
  if (count > 0) return;
  throw new AlmanacError("input-empty", `the folder ${input} holds no text file`, {
    hint: "Hidden files and links are passed over. Name one directly to ingest it.",
  });
}

function skippedWarning(skipped: string[]): Warning[] {
  if (skipped.length === 0) return [];
  const more = skipped.length > 10 ? `; and ${skipped.length - 10} more` : "";
  return [{ code: "input-skipped", message: `left out: ${skipped.slice(0, 10).join("; ")}${more}` }];
}
