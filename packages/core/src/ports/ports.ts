import type { HarnessAdapter, HarnessLoader } from "./harness.js";
import type { Index } from "./page-index.js";
import type { Repository } from "./repository.js";

export interface Ports {
  repository: Repository;
  index: Index;
  /** The first is the default. */
  harnessAdapters: HarnessAdapter[];
  harnessLoader?: HarnessLoader;
}
