import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AlmanacError } from "../model/errors.js";
import { nextStep } from "../model/outcome.js";
import type { Run } from "../model/run.js";
import { chooseHarness } from "../pipeline/harness/choose.js";
import type { RunOptions } from "../pipeline/run-options.js";
import type { Ports } from "../ports/ports.js";
import { locateProject } from "../project/project.js";
import { loadSettings } from "../project/settings/settings.js";
import { createWikiReader } from "../read/reader.js";
import { ingest } from "../workflows/ingest/ingest.js";

export type TrialRequest = Pick<
  RunOptions,
  "cwd" | "harness" | "model" | "timeoutSeconds" | "maxCostUsd" | "signal" | "onProgress"
>;

const CODE = "export const MAX_ATTEMPTS = 3;\n";
const NOTE = `# Why a payment is tried three times

\`MAX_ATTEMPTS\` in src/retry.ts must stay at 3. The payment gateway bans a merchant for an hour after a fourth
attempt, which once stopped all sales. We turned down a longer backoff, because the ban counts attempts, not time.

TODO: alert when a payment reaches its third attempt.
`;

/** Has a harness ingest one note in a scratch repository. It passes if search then finds a page. */
export async function tryHarness(ports: Ports, request: TrialRequest): Promise<Run> {
  const { cwd, timeoutSeconds = 300, maxCostUsd = 1 } = request;
  const settings = loadSettings(await locateProject(ports, cwd), {
    harness: request.harness,
    model: request.model,
  });
  const harness = await chooseHarness(ports, settings, cwd);
  const scratch = mkdtempSync(join(tmpdir(), "codealmanac-trial-"));
  try {
    await ports.repository.init(scratch);
    mkdirSync(join(scratch, "src"));
    writeFileSync(join(scratch, "src/retry.ts"), CODE);
    writeFileSync(join(scratch, "note.md"), NOTE);
    const options = {
      ...request,
      cwd: scratch,
      harness: harness.name,
      model: settings.model,
      timeoutSeconds,
      maxCostUsd,
    };
    const run = await ingest({ ...ports, harnessAdapters: [harness] }, { ...options, inputs: ["note.md"] });
    const query = "payment gateway attempts retry";
    if (run.changes.length > 0 && (await createWikiReader(ports).search({ cwd: scratch, query })).length > 0)
      return run;
    throw new AlmanacError("harness-failed", `${harness.name} finished, but wrote no page about the note`, {
      hint: run.summary && `It said: ${run.summary}`,
      run,
    });
  } catch (error) {
    if (!(error instanceof AlmanacError)) throw error;
    // The scratch repository is gone, and its runs with it.
    const advice = error.run && nextStep(error.run, error);
    const hint = advice ? error.hint?.replace(advice, "").trimEnd() : error.hint;
    throw new AlmanacError(error.code, error.message, {
      hint,
      paths: error.paths,
      run: error.run,
      cause: error,
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
