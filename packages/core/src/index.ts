export type {
  App,
  ConfigCommands,
  HarnessCommands,
  RunCommands,
  WikiCommands,
  WorkflowCommands,
} from "./api.js";
export { createCore } from "./app.js";
export type { Setting } from "./features/config/inspect.js";
export { type Context, type ContextSection, contextText } from "./features/context/text.js";
export type { Organised, ShownTopic, Topic } from "./features/organise/requests.js";
export type { StalePage } from "./features/stale/model.js";
export type { ErrorCode, FindingCode, ProblemCode, WarningCode } from "./model/codes.js";
export type { Diagnostic, Failure, Problem, Warning } from "./model/diagnostic.js";
export { AlmanacError } from "./model/errors.js";
export type { Change, Run, RunStatus } from "./model/run.js";
export type { RunOptions } from "./pipeline/run-options.js";
export type {
  AgentAnswer,
  AskOptions,
  Briefing,
  Checkpoint,
  SourceMemory,
  Task,
  Workflow,
  WorkflowContext,
  WorkflowSession,
} from "./pipeline/workflow.js";

export {
  type HarnessAdapter,
  HarnessKind,
  type HarnessLoader,
  type HarnessReadiness,
  type HarnessRequest,
  type HarnessResult,
  type HarnessSource,
  type SourceOrigin,
} from "./ports/harness.js";
export type { FileChange, History } from "./ports/history.js";
export type {
  Index,
  IndexEntry,
  IndexedReference,
  IndexQuery,
  IndexView,
  Page,
  PageOutline,
  PageSummary,
  SearchHit,
  WikiFiles,
} from "./ports/page-index.js";
export type { Head, PrivateCopy, Repository, WorkTree } from "./ports/repository.js";
export type {
  ConversationPart,
  ConversationStore,
  SourceContext,
  SourceReader,
  SourceText,
} from "./ports/sources.js";
export type { Survey } from "./ports/survey.js";
export type { Atlas } from "./read/atlas.js";
export type { SearchRequest, ShownPage } from "./read/reader.js";
export type { RunBuildRequest } from "./workflows/build/build.js";
export type { RunIngestRequest } from "./workflows/ingest/ingest.js";

/** What a harness and its answers are checked against. Loaded on demand, so that a search never pays for zod. */
export async function loadHarnessContract() {
  const { assertAdapter, readinessSchema, resultSchema } = await import("./pipeline/harness/contract.js");
  return { assertAdapter, readinessSchema, resultSchema };
}
