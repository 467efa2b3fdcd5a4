import type { Transcript } from "./parts.js";
import type { TranscriptFacts } from "./transcript-cache.js";

export interface Conversation extends Transcript {
  /** It stays the same when the file is moved or compressed, as Codex does to archive it. */
  key: string;
  id: string;
  agent: string;
  cwd: string;
  forkedFrom?: string;
  facts: TranscriptFacts;
}
