import { join } from "node:path";
import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError } from "../../model/errors.js";
import { createBudget } from "../../pipeline/budget.js";
import { allSourceReaders } from "../../pipeline/inputs/source-readers.js";
import { takeSeriesLock } from "../../pipeline/series.js";
import type { Ports } from "../../ports/ports.js";
import { type GitProject, locateWritableGitProject } from "../../project/git-project.js";
import { refuseNestedRun } from "../../project/nesting.js";
import { createProjectFolderTest } from "../../project/project-folders.js";
import { sharedStateDir } from "../../project/state-folders.js";
import { allRecords, listRecords } from "../../project/store/records.js";
import { openBacklog, type Unsent } from "./backlog.js";
import { idsNamed, readChoices, saveChoices } from "./choices.js";
import {
  checkSyncRequest,
  MINUTE_MS,
  type PendingConversation,
  parseSince,
  type SyncRequest,
  type SyncResult,
} from "./request.js";
import { sendBatches } from "./send-batches.js";

const FIRST_LOOK_BACK = "7d";
const QUIET_MINUTES = 30;
const MOST_TRIES = 3;

export async function sync(ports: Ports, request: SyncRequest): Promise<SyncResult> {
  checkSyncRequest(request);
  const project = await locateWritableGitProject(ports, request.cwd);
  refuseNestedRun(project.root);
  const lockDir = join(sharedStateDir(project.tree), "sync", "lock");
  const lock = request.dryRun ? undefined : await takeSeriesLock(lockDir, "sync", request);
  try {
    return await syncProject(ports, project, request);
  } finally {
    lock?.release();
  }
}

async function syncProject(ports: Ports, project: GitProject, request: SyncRequest): Promise<SyncResult> {
  const { since, exclude = [], quietMinutes = QUIET_MINUTES, dryRun, signal } = request;
  const warnings: Warning[] = [];
  const choices = readChoices(project);
  const sinceMs = since === undefined ? (choices.sinceMs ?? parseSince(FIRST_LOOK_BACK)) : parseSince(since);
  const scope = { belongs: createProjectFolderTest(project), sinceMs, signal };
  const records = dryRun ? listRecords(project, (warning) => warnings.push(warning)) : allRecords(project);
  const budget = createBudget(project, request);
  const stores = (await allSourceReaders(ports, project)).flatMap((reader) => reader.conversations ?? []);
  // An excluded conversation may be older than the start date, and still have forks.
  const everything = exclude.length + choices.excluded.length > 0;
  const backlog = await openBacklog(project, stores, { scope, everything, warnings });
  const named = exclude.flatMap((name) => idsNamed(name, request.cwd, backlog.conversations));
  const excluded = new Set([...choices.excluded, ...named]);
  // A dry run saves them too, or the sync after it would send what the preview left out.
  if (named.length > 0) saveChoices(project, { excluded: [...excluded] });

  const { unsent, given, excluded: withForks } = await backlog.unsent(records, excluded);
  // A fork must stay excluded after the agent has deleted the conversation that it came from.
  if (withForks.length > excluded.size) saveChoices(project, { excluded: withForks });
  const quietSince = quietMinutes === 0 ? Infinity : Date.now() - quietMinutes * MINUTE_MS;
  const stateOf = ({ tries, facts }: Unsent): PendingConversation["state"] => {
    if (tries >= MOST_TRIES && !request.retry) return "set-aside";
    return facts.modifiedMs > quietSince ? "active" : "ready";
  };
  const pending = () => unsent.filter(({ bytes }) => bytes > 0).map((each) => listed(each, stateOf(each)));
  warnings.push(...unsent.filter((each) => stateOf(each) === "set-aside").map(setAside));
  if (dryRun) return { runs: [], pending: pending(), warnings };

  const agreed = choices.sinceMs !== undefined || (await consent(request, pending()));
  if (agreed && sinceMs !== choices.sinceMs) saveChoices(project, { sinceMs });
  const ready = unsent.filter((each) => stateOf(each) === "ready");
  if (ready.length === 0) return { runs: [], pending: pending(), warnings };
  const outcome = await sendBatches(ports, ready, {
    options: request,
    scope: { ...scope, given: await given() },
    budget,
  });
  return { ...outcome, pending: pending(), warnings };
}

function listed({ path, id, agent, bytes, facts }: Unsent, state: PendingConversation["state"]) {
  return { path, id, agent, bytes, modifiedAt: new Date(facts.modifiedMs).toISOString(), state };
}

const setAside = ({ path, tries }: Unsent): Warning => ({
  code: "conversation-set-aside",
  message: `${path} is set aside after ${tries} failed runs; add --retry to try again, or --exclude it`,
});

/** False when there is nothing to ask about, so that the question still comes when there is. */
async function consent({ yes, confirm }: SyncRequest, pending: PendingConversation[]): Promise<boolean> {
  if (yes || pending.length === 0) return yes === true;
  if (await confirm?.(pending)) return true;
  if (confirm) throw new AlmanacError("cancelled", "the sync was declined, so nothing was sent");
  throw new AlmanacError("confirmation-needed", "the first sync needs your consent, so nothing was sent", {
    hint: "An agent would read these conversations and write shared pages. Add --yes to agree, and --exclude to keep one out.",
    paths: pending.map(({ path }) => path),
  });
}
