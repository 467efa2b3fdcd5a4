import type { SourceOrigin } from "../../ports/harness.js";
import { digest } from "../../project/files/disk.js";

/** A text for the agent to read. */
export interface Source {
  /** What a person would call it. It never names a home folder. */
  label: string;
  text: string;
  /** How a page cites it. No two sources of a run have the same `id`. */
  origin: SourceOrigin;
  /** Set when an earlier run folded another version of it into these pages. */
  revises?: { text?: string; pages: string[] };
}

/** Readable from `name`, and different for each `identity`. */
export function sourceId(name: string, identity: string): string {
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ["note"];
  return `${words.join("-").slice(0, 32).replace(/-$/, "")}-${digest(identity).slice(0, 6)}`;
}
