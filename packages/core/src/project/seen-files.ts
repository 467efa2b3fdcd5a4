// The wiki's position in the history. Each run that folds commits in adds one file to `seen/`, which is named by its
// content and never changed. So two branches never conflict, and undoing a run takes its part of the position back.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Layout } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import type { Edit } from "../model/edit.js";
import type { ProjectPath } from "../model/paths.js";
import { digest } from "./files/disk.js";
import { ifPresent } from "./files/if-present.js";
import type { Project } from "./project.js";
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

export function readSeenFiles(project: Project): SeenFile[] {
  const names = ifPresent(() => readdirSync(join(project.root, seenDir(project)))) ?? [];
  return names
    .map((name) => `${seenDir(project)}/${name}`)
    .filter(isSeenPath)
    .flatMap((path) => {
      const wayOut = "Restore it with Git, or delete it to have its commits read again.";
      const stored = seenFile.read(join(project.root, path), wayOut);
      if (!stored) return [];
      const { start, lineage, commits } = stored;
      return { path, start, lineage: lineage?.map(parseCommit), commits: commits.map(parseCommit) };
    });
}

/** The start that a file of the position names, given its bytes from the history. */
export const startIn = (bytes: Buffer) =>
  seenFile.parse(bytes.toString(), "a removed file of the position", "Name a start with --since.").start;

function parseCommit(line: string): SeenCommit {
  const [id = "", time = 0, fingerprint = 0] = line.split(" ");
  return { id, time: Number(time), fingerprint: Number(fingerprint) };
}

const lineOf = ({ id, time, fingerprint }: SeenCommit) => (fingerprint ? `${id} ${time} ${fingerprint}` : id);

/** The edit that adds this to the position. */
export function seenEdit(layout: Layout, { start, lineage, commits }: Omit<SeenFile, "path">): Edit {
  const text = seenFile.textOf({
    about: ABOUT,
    start,
    lineage: lineage?.map(lineOf),
    commits: commits.map(lineOf),
  });
  return { path: `${seenDir(layout)}/${digest(text).slice(0, 16)}.json`, after: Buffer.from(text) };
}
