import { randomInt } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { AlmanacError } from "../errors.js";
import { digest, ifPresent, writeAtomically } from "../files/disk.js";
import { sharedStateDir } from "../project/folders.js";
import { fromTop, type GitProject } from "../project/git-project.js";
import { storedFile } from "../state/stored.js";
import type { Edit } from "./edit.js";
import type { Run, Warning } from "./run.js";

const runSchema: z.ZodType<Run> = z.object({
  id: z.string(),
  workflow: z.string(),
  harness: z.string(),
  inputs: z.array(z.string()),
  status: z.enum(["running", "done", "proposed", "failed", "cancelled", "discarded", "undone"]),
  changes: z.array(z.object({ path: z.string(), kind: z.enum(["added", "modified", "deleted"]) })),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
  summary: z.string().optional(),
  costUsd: z.number().optional(),
  startedAt: z.string(),
  finishedAt: z.string().optional(),
  error: z
    .object({
      code: z.string(),
      message: z.string(),
      hint: z.string().optional(),
      paths: z.array(z.string()).optional(),
    })
    .optional(),
});

/** `before` and `after` name files in the run's `blobs/` folder. */
const editsSchema = z.array(
  z.object({ path: z.string(), before: z.hash("sha256").optional(), after: z.hash("sha256").optional() }),
);

const recordSchema = z.object({
  run: runSchema,
  /** The project root, from the top of the work tree. */
  project: z.string(),
  /** What the agent wrote. */
  draft: editsSchema,
});

export type RunRecord = z.output<typeof recordSchema>;

const recordFile = storedFile(1, recordSchema);
const runsDir = (project: GitProject) => join(sharedStateDir(project.tree), "runs");
export const runDir = (project: GitProject, id: string) => join(runsDir(project), id);

/** Without the letters that are mistaken for digits. */
const ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

/** Claims an id by making its folder, which no other work tree can then make. */
export function newRunId(project: GitProject): string {
  for (;;) {
    const id = Array.from({ length: 6 }, () => ID_ALPHABET.charAt(randomInt(ID_ALPHABET.length))).join("");
    if (fs.mkdirSync(runDir(project, id), { recursive: true, mode: 0o700 })) return id;
  }
}

export function saveRecord(project: GitProject, record: RunRecord): void {
  recordFile.write(join(runDir(project, record.run.id), "run.json"), record);
}

export function storeEdits(project: GitProject, id: string, edits: Edit[]): RunRecord["draft"] {
  const store = (bytes: Buffer | undefined) => {
    if (!bytes) return undefined;
    const name = digest(bytes);
    const path = join(runDir(project, id), "blobs", name);
    if (!fs.existsSync(path)) writeAtomically(path, bytes);
    return name;
  };
  return edits.map(({ path, before, after }) => ({ path, before: store(before), after: store(after) }));
}

const runIds = (project: GitProject) => ifPresent(() => fs.readdirSync(runsDir(project))) ?? [];
const readRecord = (project: GitProject, id: string) =>
  recordFile.read(join(runDir(project, id), "run.json"));

/** This project's runs, newest first. One bad record does not hide the others. */
export function listRecords(project: GitProject, onWarning?: (warning: Warning) => void): RunRecord[] {
  const records = runIds(project).flatMap((id) => {
    try {
      return readRecord(project, id) ?? [];
    } catch (error) {
      if (!(error instanceof AlmanacError)) throw error;
      onWarning?.({ code: error.code, message: error.message });
      return [];
    }
  });
  return records
    .filter((record) => record.project === fromTop(project, "."))
    .sort((a, b) => (a.run.startedAt < b.run.startedAt ? 1 : -1));
}

/** The run whose id starts with `id`, or else the latest. */
export function findRecord(project: GitProject, id?: string): RunRecord {
  const matches =
    id === undefined
      ? listRecords(project).slice(0, 1)
      : runIds(project)
          .filter((each) => id !== "" && each.startsWith(id.toLowerCase()))
          .flatMap((each) => readRecord(project, each) ?? [])
          .filter((record) => record.project === fromTop(project, "."));
  const [only] = matches;
  if (only && matches.length === 1) return only;
  const none = id === undefined ? "there are no runs yet" : `there is no run "${id}"`;
  const message = only ? `"${id}" is the start of ${matches.length} runs' ids` : none;
  throw new AlmanacError("run-not-found", message, { hint: "List the runs with: codealmanac runs" });
}
