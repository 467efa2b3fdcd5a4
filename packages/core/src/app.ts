import { existsSync } from "node:fs";
import type { DoctorReport, DoctorRequest } from "./diagnostics/doctor.js";
import type { TrialRequest } from "./diagnostics/try-harness.js";
import type { SetConfigRequest } from "./features/config/change.js";
import type { ConfigRequest, Setting } from "./features/config/inspect.js";
import type { ContextRequest } from "./features/context/context.js";
import type { Context } from "./features/context/text.js";
import type { HealthReport } from "./features/health/health.js";
import type { InitRequest, InitResult } from "./features/init/init.js";
import type { Organised, PageCommands, TopicCommands } from "./features/organise/requests.js";
import type { RetractRequest } from "./features/organise/retract.js";
import type { ApplyRunRequest } from "./features/runs/apply-run.js";
import type { RunRequest } from "./features/runs/browse.js";
import type { Status } from "./features/runs/status.js";
import type { SetupRequest, SetupResult } from "./features/setup/setup.js";
import type { StalePage, StaleRequest } from "./features/stale/stale.js";
import type { Run } from "./model/run.js";
import type { HarnessStatus } from "./pipeline/harness/readiness.js";
import type { Ports } from "./ports/ports.js";
import { locateProject } from "./project/project.js";
import { journalDir } from "./project/state-folders.js";
import type { Atlas } from "./read/atlas.js";
import { createWikiReader, type WikiReader } from "./read/reader.js";
import type { RunBuildRequest } from "./workflows/build/build.js";
import type { RunCorrectRequest } from "./workflows/correct/correct.js";
import type { RunGardenRequest } from "./workflows/garden/garden.js";
import type { RunIngestRequest } from "./workflows/ingest/ingest.js";
import type { SyncRequest, SyncResult } from "./workflows/sync/request.js";

export interface App {
  harnesses: {
    /** The readiness of each wired harness, the default first. */
    check(request?: { cwd?: string }): Promise<HarnessStatus[]>;
    /** A real run on a scratch repository, which may spend money. */
    test(request: TrialRequest): Promise<Run>;
  };
  /** A run that fails or is held rejects, with the run on the error. */
  workflows: {
    build: { run(request: RunBuildRequest): Promise<Run> };
    ingest: { run(request: RunIngestRequest): Promise<Run> };
    garden: { run(request: RunGardenRequest): Promise<Run> };
    correct: { run(request: RunCorrectRequest): Promise<Run> };
    /** Unlike the others, it resolves with the runs that failed or are held. */
    sync: { run(request: SyncRequest): Promise<SyncResult> };
  };
  wiki: Omit<WikiReader, "refresh"> &
    PageCommands & {
      init(request: InitRequest): Promise<InitResult>;
      retract(request: RetractRequest): Promise<Organised>;
      stale(request: Pick<StaleRequest, "cwd" | "base" | "check" | "pages">): Promise<StalePage[]>;
      context(request: ContextRequest): Promise<Context>;
      health(request: { cwd: string }): Promise<HealthReport>;
      atlas(request: { cwd: string }): Promise<Atlas>;
    };
  topics: TopicCommands;
  runs: {
    /** Newest first. */
    list(request: { cwd: string }): Promise<Run[]>;
    show(request: RunRequest): Promise<Run>;
    logs(request: RunRequest): Promise<Run & { log: string }>;
    diff(request: RunRequest): Promise<Run & { diff: string }>;
    apply(request: ApplyRunRequest): Promise<Run>;
    discard(request: RunRequest): Promise<Run>;
    undo(request: RunRequest): Promise<Run>;
    cancel(request: RunRequest): Promise<Run>;
  };
  status(request: { cwd: string }): Promise<Status>;
  config: {
    list(request: ConfigRequest): Promise<Setting[]>;
    get(request: ConfigRequest & { key: string }): Promise<Setting>;
    set(request: SetConfigRequest): Promise<{ key: string; value: unknown; file: string }>;
    /** The JSON Schema of config.json. */
    schema(): Promise<object>;
  };
  setup(request: SetupRequest): Promise<SetupResult>;
  doctor(request: DoctorRequest): Promise<DoctorReport>;
}

export function createCore(ports: Ports): App {
  /** Every call first settles a change that was interrupted. */
  const settled =
    <Request extends { cwd: string }, Result>(call: (request: Request) => Promise<Result>) =>
    async (request: Request) => {
      const { tree } = await locateProject(ports.repository, request.cwd);
      if (tree && existsSync(journalDir(tree)))
        await (await import("./write/with-lock.js")).recoverForRead(ports, tree);
      return call(request);
    };
  /** Everything but reading loads on first use, so that a search pays for none of it. */
  const lazy = <Request extends { cwd: string }, Result>(
    load: () => Promise<(ports: Ports, request: Request) => Promise<Result>>,
  ) => settled(async (request: Request) => (await load())(ports, request));

  const reader = createWikiReader(ports);
  const catalogue = () => import("./features/organise/topic-list.js");
  const topics = () => import("./features/organise/topics.js");
  const browse = () => import("./features/runs/browse.js");
  return {
    harnesses: {
      check: async ({ cwd = process.cwd() } = {}) =>
        (await import("./pipeline/harness/readiness.js")).checkHarnesses(ports, cwd),
      test: lazy(async () => (await import("./diagnostics/try-harness.js")).tryHarness),
    },
    workflows: {
      build: { run: lazy(async () => (await import("./workflows/build/build.js")).build) },
      garden: { run: lazy(async () => (await import("./workflows/garden/garden.js")).garden) },
      correct: { run: lazy(async () => (await import("./workflows/correct/correct.js")).correct) },
      sync: { run: lazy(async () => (await import("./workflows/sync/sync.js")).sync) },
      ingest: { run: lazy(async () => (await import("./workflows/ingest/ingest.js")).ingest) },
    },
    wiki: {
      search: settled(reader.search),
      show: settled(reader.show),
      list: settled(reader.list),
      reindex: settled(reader.reindex),
      retract: lazy(async () => (await import("./features/organise/retract.js")).retractCorrection),
      stale: lazy(async () => (await import("./features/stale/stale.js")).findStale),
      context: lazy(async () => (await import("./features/context/context.js")).context),
      health: lazy(async () => (await import("./features/health/health.js")).health),
      atlas: lazy(async () => (await import("./read/atlas.js")).openAtlas),
      init: lazy(async () => (await import("./features/init/init.js")).initWiki),
      tag: lazy(async () => (await import("./features/organise/tag.js")).tagPage),
      untag: lazy(async () => (await import("./features/organise/tag.js")).untagPage),
      archive: lazy(async () => (await import("./features/organise/archive.js")).archivePage),
      move: lazy(async () => (await import("./features/organise/move.js")).movePage),
    },
    topics: {
      list: lazy(async () => (await catalogue()).listTopics),
      show: lazy(async () => (await catalogue()).showTopic),
      create: lazy(async () => (await topics()).createTopic),
      describe: lazy(async () => (await topics()).describeTopic),
      link: lazy(async () => (await topics()).linkTopic),
      unlink: lazy(async () => (await topics()).unlinkTopic),
      rename: lazy(async () => (await topics()).renameTopic),
      delete: lazy(async () => (await topics()).deleteTopic),
    },
    runs: {
      list: lazy(async () => (await browse()).listRuns),
      show: lazy(async () => (await browse()).showRun),
      logs: lazy(async () => (await browse()).runLogs),
      diff: lazy(async () => (await browse()).runDiff),
      apply: lazy(async () => (await import("./features/runs/apply-run.js")).applyRun),
      discard: lazy(async () => (await import("./features/runs/stop-run.js")).discardRun),
      undo: lazy(async () => (await import("./features/runs/undo-run.js")).undoRun),
      cancel: lazy(async () => (await import("./features/runs/stop-run.js")).cancelRun),
    },
    status: lazy(async () => (await import("./features/runs/status.js")).status),
    config: {
      list: lazy(async () => (await import("./features/config/inspect.js")).listSettings),
      get: lazy(async () => (await import("./features/config/inspect.js")).getSetting),
      set: lazy(async () => (await import("./features/config/change.js")).setSetting),
      schema: async () => (await import("./features/config/inspect.js")).configSchema(),
    },
    setup: lazy(async () => (await import("./features/setup/setup.js")).setup),
    doctor: lazy(async () => (await import("./diagnostics/doctor.js")).doctor),
  };
}
