export type { Checkout, Commit, FileChange, Memory, TreeEntry } from "./checkout.js";
export { findDoubts, type JudgeOptions } from "./judge.js";
export type { Doubt, DoubtLevel, Judgement, Signal, WikiDocument } from "./model.js";
export {
  type Citation,
  type Passage,
  type ReadDocument,
  readDocument,
  sentencesOf,
} from "./passages/passages.js";
export { newestPassageTimes } from "./past/dating.js";
export { documentsAtRisk } from "./screen.js";
