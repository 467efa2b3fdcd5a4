export { type App, createCore } from "./app.js";
export type { Setting } from "./config/inspect.js";
export { AlmanacError } from "./errors.js";
export type { Organised, ShownTopic, Topic } from "./organise/requests.js";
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
export type { Change, Run, Warning } from "./runs/run.js";
export type { RunOptions } from "./runs/task.js";
export type { StalePage } from "./stale/model.js";
export type { Atlas } from "./wiki/atlas.js";
export type { SearchRequest, ShownPage } from "./wiki/reader.js";
export type { RunBuildRequest } from "./workflows/first-wiki/build.js";
export type { RunIngestRequest } from "./workflows/ingest.js";

/** What a harness and its answers are checked against. Loaded on demand, so that a search never pays for zod. */
export async function loadHarnessContract() {
  const { assertAdapter, readinessSchema, resultSchema } = await import("./harnesses/contract.js");
  return { assertAdapter, readinessSchema, resultSchema };
}
export { contextText } from "./context/text.js";
