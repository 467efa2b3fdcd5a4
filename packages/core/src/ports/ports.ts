import type { Warning } from "../model/run.js";
import type { HarnessAdapter, HarnessLoader } from "./harness.js";
import type { Index } from "./page-index.js";
import type { Repository } from "./repository.js";
import type { SourceReader } from "./sources.js";

export interface Ports {
  repository: Repository;
  index: Index;
  /** The first is the default. */
  harnessAdapters: HarnessAdapter[];
  harnessLoader?: HarnessLoader;
  /** Asked in order. Text files, folders, globs and stdin need none. */
  sources?: SourceReader[];
  /** Told of what concerns no one result, such as the recovery of an interrupted run. */
  onWarning?: (warning: Warning) => void;
}
