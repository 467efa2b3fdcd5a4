import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError, hasCode, messageOf } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Ports } from "../../ports/ports.js";
import type { SourceContext } from "../../ports/sources.js";
import { relativeTo, staysInside } from "../../project/files/paths.js";
import { belongsToWiki } from "../../project/files/wiki-files.js";
import type { GitProject } from "../../project/git-project.js";
import { createProjectFolderTest } from "../../project/project-folders.js";
import { readAddress } from "./addresses.js";
import { type InputReading, readFiles } from "./files.js";
import { listFolder, listGlob } from "./folder.js";
import { leftOutWarnings } from "./left-out.js";
import { type Source, sourceId } from "./source.js";
import { allSourceReaders } from "./source-readers.js";
import { createSourceSet } from "./source-set.js";
import { chunksOf, readBounded, type Stdin, textOf } from "./text.js";

interface Inputs {
  cwd: string;
  inputs: string[];
  stdin?: Stdin;
  signal?: AbortSignal;
}

/** Turns what the user named into sources, or fails before anything is spent. */
export async function readInputs(ports: Ports, project: GitProject, { cwd, inputs, stdin, signal }: Inputs) {
  const readers = await allSourceReaders(ports, project);
  const warnings: Warning[] = [];
  const { root, wikiDir, tree } = project;
  const warn = (warning: Warning) => warnings.push(warning);
  const reading: InputReading = { ports, project, readers, skipped: [], warn };
  const isProjectFolder = createProjectFolderTest(project);
  const context: SourceContext = {
    cwd: resolve(cwd),
    root,
    wikiDir,
    isInWiki: (path) => belongsToWiki(project, path),
    tree,
    maxBytes: LIMITS.sourceBytes,
    signal,
    isProjectFolder,
    warn,
  };
  async function read(input: string): Promise<AsyncIterable<Source> | Source[]> {
    if (input === "-") return readStdin(stdin);
    if (input && existsSync(resolve(cwd, input))) return readPath(reading, resolve(cwd, input), input);
    const addressed = await readAddress(readers, input, context);
    if (addressed) return addressed;
    const matches = await listGlob(realpathSync.native(cwd), input, join(root, wikiDir));
    if (matches) return readFiles(reading, input, matches);
    throw new AlmanacError("input-not-found", `there is no file, folder or address "${input}"`, {
      hint: `Files are looked for from ${resolve(cwd)}. \`codealmanac ingest --help\` lists the addresses.`,
      paths: [input],
    });
  }

  const sources = createSourceSet();
  for (const input of new Set(inputs)) for await (const source of await read(input)) sources.add(source);
  return { sources: sources.all(), warnings: [...warnings, ...leftOutWarnings(reading.skipped)] };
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

async function* readPath(reading: InputReading, given: string, input: string): AsyncIterable<Source> {
  const wiki = join(reading.project.root, reading.project.wikiDir);
  try {
    const found = statSync(given);
    if (!found.isFile() && !found.isDirectory())
      return yield piped(await readBounded(input, chunksOf(given)));
    const path = realpathSync.native(given);
    const { project } = reading;
    const isOtherFile =
      isForeign(project) && found.isFile() && !belongsToWiki(project, relativeTo(project.root, path));
    if (staysInside(relativeTo(wiki, path)) && !isOtherFile) {
      throw new AlmanacError("usage", `${input} is part of the wiki, so ingesting it would only copy it`, {
        hint: "Name notes from outside the wiki. Pages can be edited by hand.",
      });
    }
    yield* readFiles(
      reading,
      input,
      found.isFile() ? { files: [path], links: [] } : { ...listFolder(path, wiki), folder: path },
    );
  } catch (cause) {
    if (!hasCode(cause, "EACCES", "EPERM", "ENXIO", "EIO")) throw cause;
    throw new AlmanacError("input-unreadable", `${input} cannot be read: ${messageOf(cause)}`, {
      hint: "Check its permissions.",
      cause,
    });
  }
}
