import { type HarnessAdapter, HarnessKind, type HarnessRequest, type HarnessResult } from "@codealmanac/core";
import { filePlainly } from "./file-plainly.js";
import { type Filing, fileSources } from "./file-sources.js";
import { createRemarks } from "./remarks.js";

/** Files each source as a page, with no model. It has no options; the parameter is the loader's contract. */
export function createVerbatimHarness(_options?: Record<string, unknown>): HarnessAdapter {
  return {
    contractVersion: 1,
    name: HarnessKind.VERBATIM,
    confined: true,
    check: async () => ({ ready: true, message: "needs no model and costs nothing" }),
    run: async (request) => ({ ...(await run(request)), costUsd: 0 }),
  };
}

async function run(request: HarnessRequest): Promise<HarnessResult> {
  if (!["ingest", "sync"].includes(request.workflow)) {
    return {
      status: "failed",
      output: `the verbatim harness only files sources, and "${request.workflow}" needs a model`,
      hint: "Choose an agent, for example with: --harness claude",
    };
  }
  const filing: Filing = { changedFiles: [], filedCount: 0, remarks: createRemarks() };
  const report = () => ({ changedFiles: filing.changedFiles, warnings: filing.remarks.warnings() });
  try {
    await (request.dialect ? filePlainly : fileSources)(request, filing);
    const count = filing.filedCount;
    const output =
      count === 0
        ? "Nothing new to file."
        : `Filed ${count} ${count === 1 ? "source" : "sources"} verbatim, with no model.`;
    return { status: "succeeded", output, ...report() };
  } catch (error) {
    if (request.signal.aborted) return { status: "cancelled", output: "Cancelled.", ...report() };
    return { status: "failed", output: error instanceof Error ? error.message : String(error), ...report() };
  }
}
