import { createSecretGuard } from "@codealmanac/secrets";
import type { Doubt, Judgement } from "@codealmanac/staleness";
import { takesKey } from "@codealmanac/wiki-format";
import { gravityOf, type StaleReason } from "../../features/stale/model.js";
import { reasonsOf } from "../../features/stale/reasons.js";
import { withStaleContext } from "../../features/stale/stale.js";
import { verificationsOf } from "../../features/verify/verified-value.js";
import type { Warning } from "../../model/diagnostic.js";
import { abridged, shortList } from "../../model/lists.js";
import type { Task, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import type { GitProject } from "../../project/git-project.js";
import type { OpenedWiki } from "../../read/open.js";
import { exactlyVerified } from "./exact-verified.js";
import { judgeByPath, type WikiFaults } from "./faults.js";
import { COMMITS_LABEL, diffLabelOf, historySources, shortCommit } from "./history-sources.js";
import { type DoubtfulPassage, gardenPrompt, type WorkItem } from "./prompt.js";
import { type PageStates, statesOf, unsettledIn } from "./unsettled.js";
import { type Chore, workList } from "./work-list.js";

const MOST_DOUBTS = 40;
const MOST_FINDINGS = 30;

export type AgentWork = Pick<Task, "sources" | "details" | "conduct" | "warnings"> & {
  /** The states of the run's pages, given what is wrong once it has landed. */
  statesAfter?(faults: WikiFaults): Promise<PageStates>;
};

export function agentWork(
  ports: Ports,
  wiki: OpenedWiki,
  faults: WikiFaults,
  { named, limit, among }: { named: string[]; limit: number; among?: Set<string> },
): Promise<AgentWork> {
  return withStaleContext(ports, wiki.project.root, async (context) => {
    const { project } = context;
    const due = workList(faults, named).filter(({ path }) => among?.has(path) ?? true);
    const { checkout, judgements } = await judgeByPath(context, due);
    const states = statesOf(project, due, judgements);
    const warnings: Warning[] = [];
    const unsettled =
      named.length > 0
        ? new Map<string, string>()
        : unsettledIn(project, states, (each) => warnings.push(each));
    const open = due.filter(({ path }) => !unsettled.has(path));
    const chores = named.length > 0 ? open : open.slice(0, limit);
    const pages = chores.map(({ path }) => path);
    warnings.push(...unsettledWarnings(unsettled));
    const details = {
      pages,
      left: open.length - chores.length,
      unsettled: [...unsettled].map(([page, run]) => ({ page, run })),
      states: Object.fromEntries(pages.map((path) => [path, states[path]])),
    };
    if (chores.length === 0) return { sources: [], details, warnings };

    const judged = pages.flatMap((path) => judgements.get(path) ?? []);
    const editable = judged.filter(({ document }) => !faults.exempt.has(document.page.path));
    const verifications = await verificationsOf(context, checkout, editable);
    const items: WorkItem[] = [];
    for (const chore of chores) {
      const verified = verifications.get(chore.path)?.value;
      items.push(await itemOf(project, chore, judgements.get(chore.path), verified));
    }

    async function conduct(session: WorkflowSession): Promise<void> {
      const fileOf = (label: string) => session.briefing.sources.find((each) => each.label === label)?.path;
      const mayVerify = takesKey(project.dialect, "verified", session.briefing.style?.keys ?? []);
      const list = items.map((item) => ({
        ...item,
        verified: mayVerify ? item.verified : undefined,
        diff: fileOf(diffLabelOf(item.page)),
      }));
      const today = new Date().toISOString().slice(0, 10);
      const { edits } = await session.ask(
        gardenPrompt(session.briefing, list, { commits: fileOf(COMMITS_LABEL), today }),
      );
      const exact = exactlyVerified(project, edits, verifications);
      if (exact.length > 0) await session.write(exact);
    }
    const statesAfter = (after: WikiFaults) =>
      withStaleContext(ports, project.root, async (later) => {
        const still = workList(after, []).filter(({ path }) => pages.includes(path));
        return statesOf(project, still, (await judgeByPath(later, still)).judgements);
      });
    const shown = judged.map((each) => ({ ...each, doubts: gravest(each.doubts) }));
    return {
      sources: await historySources(project, checkout, shown),
      details,
      warnings,
      conduct,
      statesAfter,
    };
  });
}

function unsettledWarnings(unsettled: Map<string, string>): Warning[] {
  if (unsettled.size === 0) return [];
  const pages = shortList(
    [...unsettled].map(([path, run]) => `${path} (run ${run})`),
    10,
  );
  const why = "an earlier run did not settle them, and neither they nor their code have changed";
  return [
    { code: "page-unsettled", message: `left out, since ${why}: ${pages}. Name a page to try it again.` },
  ];
}

const gravest = (doubts: Doubt[]) =>
  doubts.toSorted((a, b) => gravityOf(b) - gravityOf(a)).slice(0, MOST_DOUBTS);

async function itemOf(
  project: GitProject,
  chore: Chore,
  judgement?: Judgement,
  verified?: string,
): Promise<WorkItem> {
  const { path, named, findings, duplicate } = chore;
  const { doubts = [] } = judgement ?? {};
  const reasons = await reasonsOf(
    project,
    gravest(doubts).sort((a, b) => a.line - b.line),
  );
  const expired = chore.stale?.reasons.filter(({ signal }) => signal === "expired") ?? [];
  const passages = await Promise.all([...expired, ...reasons].map(passageOf));
  const faults = findings.map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
  return {
    page: path,
    requested: named || undefined,
    verified,
    findings: faults.length > 0 ? abridged(faults, MOST_FINDINGS) : undefined,
    repeats: duplicate?.of,
    passages,
    passagesLeftOut: doubts.length - reasons.length || undefined,
  };
}

async function passageOf({
  line,
  endLine,
  level,
  quote,
  message,
  commit,
}: StaleReason): Promise<DoubtfulPassage> {
  return {
    lines: line === endLine ? String(line) : `${line}-${endLine}`,
    level,
    quote: await createSecretGuard([]).redact(quote),
    reason: message,
    commit: commit && shortCommit(commit),
  };
}
