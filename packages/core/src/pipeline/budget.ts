import type { Warning } from "../model/diagnostic.js";
import { AlmanacError } from "../model/errors.js";
import type { Run } from "../model/run.js";
import type { GitProject } from "../project/git-project.js";
import { DEFAULTS } from "../project/settings/schema.js";
import { loadSettings } from "../project/settings/settings.js";
import { surveyRecords } from "../project/store/records.js";

const DAY_MS = 24 * 3600 * 1000;
const MAX_RUNS = 5;
/** No agent gets anywhere on less. */
const LEAST_USD = 0.01;

/** What a run counts as when it was killed, or its agent reports no cost. Counted as free, it would have no cap. */
const ASSUMED_USD = 0.25;

const spentBy = (runs: Run[]) => runs.reduce((sum, { costUsd = ASSUMED_USD }) => sum + costUsd, 0);

/** Given the runs of this command so far: what the next may spend, or the limit that rules it out. */
export type Budget = (runs: Run[]) => number | Warning;

/** The daily budget is for the commands that run unattended. `update` also starts runs of `garden`. */
const isUnattended = ({ workflow, details }: Run) =>
  workflow === "sync" || workflow === "update" || details?.startedBy === "update";

export function requireRunLimit(maxRuns = MAX_RUNS): void {
  if (Number.isInteger(maxRuns) && maxRuns > 0) return;
  throw new AlmanacError("usage", "--max-runs takes a whole number above zero", {
    hint: "For example: --max-runs 3",
  });
}

export function createBudget(
  project: GitProject,
  request: { maxRuns?: number; maxCostUsd?: number },
): Budget {
  const { maxRuns = MAX_RUNS, maxCostUsd = Infinity } = request;
  const settings = loadSettings(project, { maxCost: request.maxCostUsd });
  const daily = settings.dailyBudget ?? DEFAULTS.dailyBudget;
  // The budget is the user's, so the runs on every wiki of the project draw on it.
  const earlier = surveyRecords(project)
    .records.map(({ run }) => run)
    .filter((run) => isUnattended(run) && Date.parse(run.startedAt) > Date.now() - DAY_MS);
  return (runs) => {
    const today = daily - spentBy([...earlier, ...runs]);
    const now = maxCostUsd - spentBy(runs);
    if (today < LEAST_USD) {
      const message = `the budget of $${daily} for 24 hours is spent; raise dailyBudget in your own config.json for more`;
      return { code: "daily-budget", message };
    }
    if (now < LEAST_USD) return { code: "max-cost", message: `--max-cost of $${maxCostUsd} is spent` };
    if (runs.length >= maxRuns) return { code: "max-runs", message: `--max-runs of ${maxRuns} is reached` };
    return Math.min(today, now, settings.maxCost ?? Infinity);
  };
}
