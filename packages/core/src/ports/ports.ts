import type { Warning } from "../model/diagnostic.js";
import type { HarnessAdapter, HarnessLoader } from "./harness.js";
import type { Index } from "./page-index.js";
import type { Repository } from "./repository.js";
import type { SourceLoader, SourceReader } from "./sources.js";

/** All that core needs from outside. Core itself starts no process, holds no SQL and uses no network. */
export interface Ports {
  /** Git. */
  repository: Repository;
  /** The search index, through which every page is read. */
  index: Index;
  /** The agents that a run can use. The first is the default. */
  harnessAdapters: HarnessAdapter[];
  /** Finds a harness that is not among `harnessAdapters`. */
  harnessLoader?: HarnessLoader;
  /** Asked in order. Text files, folders, globs and stdin need none. */
  sources?: SourceReader[];
  /** Without it, the setting `sourceReaders` has no effect. Its readers are asked before `sources`. */
  sourceLoader?: SourceLoader;
  /**
   * Makes this folder of Markdown the wiki, for every method. A relative path starts at each request's `cwd`.
   * Without it, the wiki is the nearest one upward from `cwd`.
   */
  wiki?: string;
  /** Told of what concerns no one result, such as the recovery of an interrupted run. */
  onWarning?: (warning: Warning) => void;
}
