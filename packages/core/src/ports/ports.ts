import type { Warning } from "../runs/run.js";
import type { HarnessAdapter, HarnessLoader } from "./harness.js";
import type { Index } from "./page-index.js";
import type { Repository } from "./repository.js";

export interface Ports {
  repository: Repository;
  index: Index;
  /** The first is the default. */
  harnessAdapters: HarnessAdapter[];
  harnessLoader?: HarnessLoader;
  /** Told of what concerns no one result, such as the recovery of an interrupted run. */
  onWarning?: (warning: Warning) => void;
}
