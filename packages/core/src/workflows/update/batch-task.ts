import { subjectOf } from "../../model/commit-messages.js";
import { tokensIn } from "../../model/tokens.js";
import type { Source } from "../../pipeline/inputs/source.js";
import type { Briefing, BuiltInTask, WorkflowContext } from "../../pipeline/workflow.js";
import type { PositionPart } from "../../project/seen-files.js";
import { type RatedItem, tokensOf } from "./batches.js";
import type { DiscussionReader } from "./discussions.js";
import { likeliest } from "./likely-pages.js";
import type { UpdatePlan } from "./plan.js";
import { type UpdateMaterial, updatePrompt } from "./prompt.js";
import type { UpdateBatch } from "./request.js";

const MOST_PAGES = 15;
const MOST_PAGES_OF_ITEM = 3;

function pagesFor({ pages }: UpdatePlan, items: RatedItem[], most: number) {
  const paths = likeliest(
    items.map(({ odds }) => odds),
    most,
  );
  return paths.flatMap((path) => pages.get(path) ?? []);
}

export function describeBatch(plan: UpdatePlan, items: RatedItem[]): UpdateBatch {
  return {
    commits: items.flatMap(({ commit }) => commit?.id ?? []),
    notes: items.flatMap(({ note }) => note?.path ?? []),
    tokens: tokensOf(items),
    pages: pagesFor(plan, items, MOST_PAGES).map(({ id }) => id),
    dropped: [...new Map(items.flatMap(({ dropped }) => dropped).map((file) => [file.path, file])).values()],
  };
}

export async function batchTask(
  context: WorkflowContext,
  {
    plan,
    items,
    unrecorded,
    readDiscussions,
  }: {
    plan: UpdatePlan;
    items: RatedItem[];
    /** What the position still lacks apart from batches: its start, and the commits that triage dropped. */
    unrecorded: PositionPart;
    readDiscussions: DiscussionReader;
  },
): Promise<BuiltInTask> {
  const { commits, notes } = describeBatch(plan, items);
  const discussions = await readDiscussions(context, items, plan.room - tokensOf(items));
  const seen = [...items.flatMap(({ commit }) => commit ?? []), ...unrecorded.commits];
  return {
    inputs: [counted(commits, "commit"), counted(notes, "note")].flat(),
    sources: [...items.map(({ source }) => source), ...discussions.sources],
    warnings: discussions.warnings,
    details: { commits, notes },
    conduct: ({ briefing, ask }) =>
      ask(updatePrompt(briefing, materialOf(briefing, plan, items, discussions.sources))),
    foldedNotes: notes,
    closingEdits: () => items.flatMap(({ note }) => (note ? { path: note.path, before: note.bytes } : [])),
    position: () => (seen.length > 0 || unrecorded.start ? { ...unrecorded, commits: seen } : undefined),
  };
}

const counted = ({ length }: string[], noun: string) =>
  length > 0 ? [`${length} ${noun}${length === 1 ? "" : "s"}`] : [];

/** The briefing has the sources in the order in which the task gave them. */
function materialOf(
  { sources }: Briefing,
  plan: UpdatePlan,
  items: RatedItem[],
  discussions: Source[],
): UpdateMaterial {
  function placed(at: number) {
    const source = sources[at];
    if (!source?.origin) throw new Error(`source ${at + 1} of the batch is not in the private copy`);
    return { file: source.path, cite: source.origin };
  }
  const material: UpdateMaterial = {
    commits: [],
    notes: [],
    discussions: discussions.map(({ text }, at) => ({
      ...placed(items.length + at),
      subject: subjectOf(text).replace(/^# /, ""),
      tokens: tokensIn(text),
    })),
    pages: pagesFor(plan, items, MOST_PAGES).map(({ id, path, title }) => ({ id, path, title })),
  };
  for (const [at, item] of items.entries()) {
    const { file, cite } = placed(at);
    const pages = pagesFor(plan, [item], MOST_PAGES_OF_ITEM).map(({ id }) => id);
    const line = {
      file,
      subject: item.subject,
      tokens: tokensIn(item.source.text),
      cut: item.isCut || undefined,
      pages,
    };
    if (item.commit) material.commits.push({ commit: item.commit.id.slice(0, 12), ...line });
    else material.notes.push({ ...line, cite });
  }
  return material;
}
