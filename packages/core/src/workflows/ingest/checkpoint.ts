import { isPagePath } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import type { Edit } from "../../model/edit.js";
import { replySchema } from "../../pipeline/replies.js";
import type { BuiltInSession } from "../../pipeline/workflow.js";
import type { Repository } from "../../ports/repository.js";
import { sameBytes } from "../../project/files/disk.js";
import { openCheckpoints } from "../../project/store/resume.js";

const versions = z.array(z.object({ id: z.string(), digest: z.string() }));

const progressSchema = z.object({
  /** The sources that finished batches have read to their end. */
  read: versions,
  /** The parts that they have read of the others. */
  parts: versions,
  replies: z.array(replySchema),
  guidance: z.string().optional(),
});

export type IngestProgress = z.output<typeof progressSchema>;

export interface ResumedIngest {
  id: string;
  progress: IngestProgress;
  /** The paths of the pages that it had written. */
  pages: string[];
}

/**
 * Puts the finished pages of an interrupted ingest in the copy, and gives back where it had got to. Only one that
 * read nothing but `named` sources is resumed, so that no page lands from a source that the user no longer names.
 */
export async function resumeIngest(
  repository: Repository,
  session: BuiltInSession,
  named: Set<string>,
): Promise<ResumedIngest | undefined> {
  const { project } = session.briefing;
  for (const { id, notes, loadEdits } of openCheckpoints(project, "ingest")) {
    const progress = progressSchema.safeParse(notes).data;
    const sources = progress ? [...progress.read, ...progress.parts] : [];
    if (!progress || sources.length === 0 || !sources.every((source) => named.has(source.id))) continue;
    const pages = loadEdits().filter(({ path }) => isPagePath(project, path));
    const merged = await Promise.all(
      pages.map((edit) => onto(repository, session.baseline.get(edit.path), edit)),
    );
    const clash = pages.find((_, at) => !merged[at]);
    if (clash) {
      const message = `run ${id} is not resumed, since ${clash.path} has changed where that run changed it`;
      session.warn({ code: "ingest-restarted", message });
      return undefined;
    }
    await session.write(merged.flatMap((edit) => edit ?? []));
    const message = `resumed run ${id}, and kept the work of its finished batches`;
    session.warn({ code: "ingest-resumed", message });
    return { id, progress, pages: pages.filter(({ after }) => after).map(({ path }) => path) };
  }
  return undefined;
}

/** The edit, made to the page as it is now. Undefined if the two conflict. */
async function onto(repository: Repository, now: Buffer | undefined, edit: Edit): Promise<Edit | undefined> {
  const { before, after } = edit;
  if (sameBytes(now, before) || sameBytes(now, after)) return edit;
  if (!now || !before || !after) return undefined;
  const { bytes, conflicted } = await repository.merge({ base: before, ours: now, theirs: after });
  return conflicted ? undefined : { ...edit, after: bytes };
}
