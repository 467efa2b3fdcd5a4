import { AlmanacError } from "../errors.js";
import { callHarness } from "../harnesses/call.js";
import { LIMITS } from "../limits.js";
import type { HarnessResult } from "../ports/harness.js";
import { topicsInUse } from "../workflows/bearings.js";
import { type Audit, audit } from "./audit.js";
import type { Edit } from "./edit.js";
import { type Plan, stopIfCancelled } from "./preflight.js";
import type { Tracker } from "./tracker.js";
import type { Workspace } from "./workspace.js";

const DEFAULT_TIMEOUT_SECONDS = 15 * 60;

const HINTS = {
  auth: "Log the agent in again. `codealmanac doctor` shows which login it uses.",
  "rate-limit": "Try again later.",
  budget: "Raise --max-cost, or give it less to read.",
};

/** Has the agent write its pages in the copy. Whatever it wrote is recorded, however it ends. */
export async function draftPages(plan: Plan, workspace: Workspace, tracker: Tracker): Promise<Edit[]> {
  const { project, options, settings, harness, task } = plan;
  const { root, sources, conventions } = workspace;
  const topics = await topicsInUse(plan.ports, project);
  const prompt = await task.prompt({ project, sources, conventions, topics, guidance: options.guidance });
  stopIfCancelled(options.signal);

  const seconds = settings.timeout ?? DEFAULT_TIMEOUT_SECONDS;
  const deadline = new AbortController();
  const timer = setTimeout(
    () => deadline.abort(new DOMException("Out of time", "TimeoutError")),
    seconds * 1000,
  );
  const cancel = () => deadline.abort();
  options.signal?.addEventListener("abort", cancel);
  tracker.say(`Running ${harness.name}`);
  const result = await callHarness(harness, {
    cwd: root,
    wikiDir: project.wikiDir,
    pagesDir: project.pagesDir,
    workflow: task.workflow,
    prompt,
    sources,
    signal: deadline.signal,
    model: settings.model,
    maxCostUsd: settings.maxCost,
    onProgress: options.onProgress && tracker.say,
  });
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", cancel);
  const output = result.output.slice(0, LIMITS.summaryCharacters);
  tracker.heard({ ...result, output });

  const found = await audit(project, workspace, result.changedFiles);
  const edits = withScaffolding(found.edits, workspace);
  tracker.keepDraft(edits);
  stopIfCancelled(options.signal);
  rejectOutsideChange(plan, found);
  if (deadline.signal.aborted) {
    throw new AlmanacError(
      "timeout",
      `${harness.name} did not finish in ${seconds} s, so nothing was applied`,
      {
        hint: "Allow more time with --timeout, or give it less to read.",
      },
    );
  }
  rejectFailure(harness.name, { ...result, output });
  rejectRefused(found);
  return edits;
}

function withScaffolding(edits: Edit[], { scaffolding }: Workspace): Edit[] {
  if (edits.length === 0) return [];
  return [...edits, ...scaffolding.filter(({ path }) => !edits.some((edit) => edit.path === path))];
}

function rejectOutsideChange({ project }: Plan, { outside }: Audit): void {
  if (outside.length === 0) return;
  const files = outside.length === 1 ? "1 file" : `${outside.length} files`;
  throw new AlmanacError(
    "outside-change",
    `the agent changed ${files} outside ${project.wikiDir}/, so nothing was applied`,
    {
      hint: "It worked in a copy: your files are untouched.",
      paths: outside,
    },
  );
}

function rejectFailure(name: string, { status, output, reason, hint }: HarnessResult): void {
  if (status === "succeeded") return;
  const why = output.trim() || (status === "cancelled" ? "it was stopped" : "it gave no reason");
  throw new AlmanacError("harness-failed", `${name} failed, so nothing was applied: ${why}`, {
    hint: hint ?? (reason && HINTS[reason]),
  });
}

function rejectRefused({ refused }: Audit): void {
  if (refused.length === 0) return;
  const list = refused.map(({ path, message }) => `\n  ${path}: ${message}`).join("");
  throw new AlmanacError(
    "invalid-pages",
    `the agent wrote what a wiki cannot hold, so nothing was applied${list}`,
    {
      paths: refused.map(({ path }) => path),
    },
  );
}
