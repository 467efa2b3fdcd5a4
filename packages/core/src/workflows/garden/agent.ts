import type { DoubtLevel, StalePage } from "../../features/stale/model.js";
import { findStale } from "../../features/stale/stale.js";
import { abridged } from "../../model/lists.js";
import { type Source, sourceId } from "../../pipeline/inputs/source.js";
import type { Task, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import type { OpenWiki } from "../../read/open.js";
import { gardenPrompt, type WorkItem } from "./prompt.js";
import type { Chore } from "./work-list.js";

const MOST_REASONS = 30;
const MOST_DIFF_CHARACTERS = 60_000;

export async function agentWork(
  ports: Ports,
  { project }: OpenWiki,
  { chores, left }: { chores: Chore[]; left: number },
  now: string,
): Promise<Pick<Task, "sources" | "details" | "conduct">> {
  const details = { pages: chores.map(({ path }) => path), left };
  if (chores.length === 0) return { sources: [], details };
  const pages = chores.filter(({ stale }) => stale).map(({ path }) => path);
  const stale =
    pages.length > 0 ? await findStale({ ...ports, onWarning: undefined }, { cwd: project.root, pages }) : [];

  async function conduct({ briefing, ask }: WorkflowSession): Promise<void> {
    const diffOf = ({ path }: Chore) => briefing.sources.find(({ label }) => label === labelOf(path))?.path;
    const items = chores.map((chore) => itemOf(chore, diffOf(chore)));
    await ask(gardenPrompt(briefing, items, now));
  }
  return { sources: stale.flatMap(historyOf), details, conduct };
}

const labelOf = (path: string) => `${path}.diff`;

/** A source, so that it is redacted: history holds secrets that the code no longer does. */
function historyOf({ path, reasons }: StalePage<DoubtLevel>): Source[] {
  const whole = [...new Set(reasons.flatMap(({ diff }) => diff ?? []))].join("\n");
  if (whole === "") return [];
  // Cut at a line's end, as half a token would not be known for a secret.
  const cut = `${whole.slice(0, whole.lastIndexOf("\n", MOST_DIFF_CHARACTERS) + 1)}[The rest is left out: read the code.]\n`;
  const label = labelOf(path);
  const origin = { id: sourceId("history", path), type: "manual", title: label };
  return [{ label, text: whole.length > MOST_DIFF_CHARACTERS ? cut : whole, origin }];
}

const itemOf = ({ path, named, stale, findings, duplicate }: Chore, diff?: string): WorkItem => ({
  page: path,
  requested: named || undefined,
  stale:
    stale && bounded(stale.reasons.map(({ kind, line, message }) => `line ${line}, ${kind}: ${message}`)),
  diff,
  findings:
    findings.length > 0
      ? bounded(findings.map(({ line, message }) => (line ? `line ${line}: ${message}` : message)))
      : undefined,
  repeats: duplicate?.of,
});

const bounded = (all: string[]) => abridged(all, MOST_REASONS);
