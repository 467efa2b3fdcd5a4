// The wiki's position in the history. Each run that folds commits in adds one file to `seen/`, which is named by its
// content and never changed. So two branches never conflict, and undoing a run takes its part of the position back.
// A folder of someone else's gets no such files. There the same text is kept in the run's record.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isForeign, type Layout } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import type { Edit } from "../model/edit.js";
import type { ProjectPath } from "../model/paths.js";
import { digest } from "./files/disk.js";
import { ifPresent } from "./files/if-present.js";
import type { GitProject } from "./git-project.js";
import { listRecords, type RunRecord } from "./store/records.js";
import { stillStands } from "./store/standing-runs.js";
import { storedFile } from "./store/stored-file.js";

const commitId = z.string().regex(/^[0-9a-f]{40,64}$/);
/** "ID", or "ID AUTHOR-TIME FINGERPRINT". */
const commitLine = z.string().regex(/^[0-9a-f]{40,64}(?: -?\d+ \d+)?$/);
const seenSchema = z.object({
  about: z.string().optional(),
  /** This commit and its ancestors are older than the wiki's upkeep. */
  start: commitId.optional(),
  /** The start and its nearest first parents. */
  lineage: z.array(commitLine).optional(),
  /** The commits that were read or dropped. */
  commits: z.array(commitLine),
});
const seenFile = storedFile(1, seenSchema);
const ABOUT = "Commits that `codealmanac update` need not read again. Commit this file, and do not edit it.";

export interface SeenCommit {
  id: string;
  /** The author's time, which a rebase keeps. */
  time: number;
  /** Stands for what the commit changed. It is 0 when that is nothing that matters. */
  fingerprint: number;
}

export interface PositionStart {
  start: string;
  /** The start and then its first parents, by which the place is found again if the start is rewritten. */
  lineage: SeenCommit[];
}

export interface SeenFile extends Partial<PositionStart> {
  path: ProjectPath;
  commits: SeenCommit[];
}

export const seenDir = ({ wikiDir }: Layout) => `${wikiDir}/seen`;

export const isSeenPath = (path: string) => /^\.?almanac\/seen\/[0-9a-f]{16}\.json$/.test(path);

/** What one run adds to the position. */
export type PositionPart = Omit<SeenFile, "path">;

export function readSeenFiles(project: GitProject): SeenFile[] {
  if (isForeign(project)) return recordedPositions(project, (record) => stillStands(project, record));
  const names = ifPresent(() => readdirSync(join(project.root, seenDir(project)))) ?? [];
  return names
    .map((name) => `${seenDir(project)}/${name}`)
    .filter(isSeenPath)
    .flatMap((path) => {
      const wayOut = "Restore it with Git, or delete it to have its commits read again.";
      const stored = seenFile.read(join(project.root, path), wayOut);
      return stored ? seenFileOf(path, stored) : [];
    });
}

/** The parts of a folder's position that the records of the `wanted` runs hold, newest first. */
export function recordedPositions(project: GitProject, wanted: (record: RunRecord) => boolean): SeenFile[] {
  return listRecords(project).flatMap((record) => {
    if (record.position === undefined || !wanted(record)) return [];
    const wayOut = "Delete that run's folder to have its commits read again.";
    return seenFileOf(
      project.wikiDir,
      seenFile.parse(record.position, `the record of run ${record.run.id}`, wayOut),
    );
  });
}

function seenFileOf(path: ProjectPath, { start, lineage, commits }: z.output<typeof seenSchema>): SeenFile {
  return { path, start, lineage: lineage?.map(parseCommit), commits: commits.map(parseCommit) };
}

/** The start that a file of the position names, given its bytes from the history. */
export const startIn = (bytes: Buffer) =>
  seenFile.parse(bytes.toString(), "a removed file of the position", "Name a start with --since.").start;

function parseCommit(line: string): SeenCommit {
  const [id = "", time = 0, fingerprint = 0] = line.split(" ");
  return { id, time: Number(time), fingerprint: Number(fingerprint) };
}

const lineOf = ({ id, time, fingerprint }: SeenCommit) => (fingerprint ? `${id} ${time} ${fingerprint}` : id);

export const positionText = ({ start, lineage, commits }: PositionPart) =>
  seenFile.textOf({ about: ABOUT, start, lineage: lineage?.map(lineOf), commits: commits.map(lineOf) });

/** The edit that adds this to the position of a wiki of ours. */
export function seenEdit(layout: Layout, part: PositionPart): Edit {
  const text = positionText(part);
  return { path: `${seenDir(layout)}/${digest(text).slice(0, 16)}.json`, after: Buffer.from(text) };
}
