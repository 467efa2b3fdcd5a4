import { isPagePath } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import { replySchema } from "../../pipeline/replies.js";
import type { WorkflowSession } from "../../pipeline/workflow.js";
import { plannedPage } from "./plan.js";

const progressSchema = z.object({
  plan: z.array(plannedPage),
  /** The ids that a finished batch was given, written or not. */
  settled: z.array(z.string()),
  /** How many batches are finished. */
  batches: z.number(),
  maxPages: z.number(),
  guidance: z.string().optional(),
  /** The runs that this one carries on from. */
  earlier: z.array(z.string()),
  /** What the planner and the writers said. An older checkpoint has none. */
  replies: z.array(replySchema).default([]),
});

export type BuildProgress = z.output<typeof progressSchema>;

/** Puts the finished pages of an interrupted build in the copy, and gives back where it had got to. */
export async function resume(session: WorkflowSession): Promise<BuildProgress | undefined> {
  const { project } = session.briefing;
  const last = session.lastCheckpoint();
  if (!last || last.notes === null) return undefined;
  const { data } = progressSchema.safeParse(last.notes);
  if (!data) {
    const message = `the plan of run ${last.id} cannot be read, so the build started afresh`;
    session.warn({ code: "build-restarted", message });
    return undefined;
  }
  const pages = last.edits.filter(({ path, after }) => after && isPagePath(project, path));
  // A page that has appeared since is the user's.
  const kept = pages.filter(({ path }) => !session.baseline.has(path));
  await session.write(kept);
  const count = kept.length === 1 ? "1 finished page" : `${kept.length} finished pages`;
  const message = `Resuming run ${last.id}, with its plan and ${count}`;
  await session.say(message);
  session.warn({ code: "build-resumed", message: `${message} (--restart starts afresh)` });
  return { ...data, earlier: [...data.earlier, last.id] };
}

/** Without this, a restart that fails while planning would leave the dropped build to be resumed. */
export const forgetEarlier = (session: WorkflowSession) => session.saveCheckpoint(null);
