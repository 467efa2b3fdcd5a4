import type { HarnessStatus } from "./harnesses/readiness.js";
import type { Ports } from "./ports/ports.js";
import type { DoctorReport, DoctorRequest } from "./project/doctor.js";
import type { InitRequest, InitResult } from "./project/init.js";
import type { ListRunsRequest, RunRequest } from "./runs/history.js";
import type { Run } from "./runs/run.js";
import { createWikiReader, type WikiReader } from "./wiki/reader.js";
import type { RunIngestRequest } from "./workflows/ingest.js";

export interface App {
  harnesses: {
    /** The readiness of each wired harness, the default first. */
    check(request?: { cwd?: string }): Promise<HarnessStatus[]>;
  };
  /** A run that fails or is held rejects, with the run on the error. */
  workflows: {
    ingest: { run(request: RunIngestRequest): Promise<Run> };
  };
  wiki: Omit<WikiReader, "refresh"> & {
    init(request: InitRequest): Promise<InitResult>;
  };
  runs: {
    /** Newest first. */
    list(request: ListRunsRequest): Promise<Run[]>;
    show(request: RunRequest): Promise<Run>;
    logs(request: RunRequest): Promise<Run & { log: string }>;
  };
  doctor(request: DoctorRequest): Promise<DoctorReport>;
}

/** Everything but reading loads on first use, so that a search pays for none of it. */
export function createCore(ports: Ports): App {
  const { refresh: _, ...reader } = createWikiReader(ports);
  const history = () => import("./runs/history.js");
  return {
    harnesses: {
      check: async ({ cwd = process.cwd() } = {}) =>
        (await import("./harnesses/readiness.js")).checkHarnesses(ports, cwd),
    },
    workflows: {
      ingest: { run: async (request) => (await import("./workflows/ingest.js")).ingest(ports, request) },
    },
    wiki: {
      ...reader,
      init: async (request) => (await import("./project/init.js")).initWiki(ports.repository, request),
    },
    runs: {
      list: async (request) => (await history()).listRuns(ports, request),
      show: async (request) => (await history()).showRun(ports, request),
      logs: async (request) => (await history()).runLogs(ports, request),
    },
    doctor: async (request) => (await import("./project/doctor.js")).doctor(ports, request),
  };
}
