import type { ContextSection } from "../context/text.js";
import type { StalePage, StaleReason } from "../stale/model.js";

export interface ReviewRequest {
  cwd: string;
  /** Review what has changed since HEAD left this revision. Without it, the default branch is taken. */
  base?: string;
}

/** A line of code that the diff shows. */
export interface CodePlace {
  /** From the project root. */
  path: string;
  /** The same file, from the top of the work tree. */
  repositoryPath: string;
  /** In the file as it is now. */
  line: number;
}

/** One passage of a section, which bears on the changed code. */
export interface ReviewSection extends ContextSection {
  /** The changed line that it bears on most. */
  place: CodePlace;
  /** The sentences of `text` that matter most here, on one line, and without citations and the targets of links. */
  quote: string;
  /** The names that both the passage and the changed code use. */
  names: string[];
}

export interface Review {
  /** The commit that the work tree was compared with. */
  base: string;
  /** The passages that the diff makes doubtful. A reason has no `place` where the diff shows no line, as of a deleted file. */
  stale: (Omit<StalePage, "reasons"> & { reasons: (StaleReason & { place?: CodePlace })[] })[];
  /** The few decisions, invariants and pitfalls that bear on the changed code, the closest first. */
  sections: ReviewSection[];
  /** Much-changed files that no page covers, from the project root, the most changed first. */
  uncovered: string[];
  /** A changed line of each of those files. */
  uncoveredPlaces: CodePlace[];
}
