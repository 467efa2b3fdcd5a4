export { AlmanacError } from "./errors.js";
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
export type { Head, PrivateCopy, Repository, WorkTree } from "./ports/repository.js";
export type { Change, Run, Warning } from "./runs/run.js";
