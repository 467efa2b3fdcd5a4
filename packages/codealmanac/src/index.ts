export {
  AlmanacError,
  type App,
  type HarnessAdapter,
  HarnessKind,
  type Run,
  type RunIngestRequest,
} from "@codealmanac/core";
export { type AppOptions, createApp } from "./app.js";
