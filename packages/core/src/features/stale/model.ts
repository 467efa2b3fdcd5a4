import type { Page } from "@codealmanac/wiki-format";
import type { Citation, Passage } from "./passages.js";
import type { Baseline } from "./timeline.js";

export interface StaleReason {
  kind: "file-gone" | "identifier-gone" | "code-changed";
  /** The file that is gone or has changed, from the project root, or the identifier that is gone. */
  target: string;
  /** In the page. */
  line: number;
  message: string;
  /** Absent for an uncommitted change. */
  commit?: string;
  renamedTo?: string;
  /** The file that held the identifier, or that has changed. */
  file?: string;
  /** The names on the page that the change touches. */
  identifiers?: string[];
  /** The lines that matter, when asked for. */
  diff?: string;
}

export interface StalePage {
  id: string;
  /** From the project root. */
  path: string;
  /** The same file, from the top of the work tree. */
  repositoryPath: string;
  level: "broken" | "suspect";
  reasons: StaleReason[];
}

/** A page's committed passages, and all its citations. A citation's path is from the top of the work tree. */
export interface DatedPage {
  page: Page;
  passages: (Passage & { baseline: Baseline })[];
  citations: (Citation & { baseline?: Baseline })[];
}

/** Paths in it are still from the top of the work tree. */
export type Evidence = Omit<StaleReason, "message"> & { page: Page; weight: number };
