import type { Warning } from "../model/diagnostic.js";
import type { WorkTree } from "./repository.js";

export interface SourceText {
  /** What a person would call it. It never names a home folder. */
  label: string;
  text: string;
  /**
   * The entry for a page's `sources`, which a teammate can follow: `{ type: "web", url }`, `{ type: "commit",
   * commit }`. Equal origins are one source, so that it is known again when it is unchanged or revised.
   */
  origin: { type: string; [key: string]: string };
}

export interface SourceContext {
  cwd: string;
  /** The project root, and the wiki's folder below it. */
  root: string;
  wikiDir: string;
  tree: WorkTree;
  /** The most that one `SourceText` may hold. Split what is larger at natural boundaries, or reject it. */
  maxBytes: number;
  signal?: AbortSignal;
  /**
   * Whether a conversation that was held in the folder `cwd` is this project's, by the rule that `sync` uses.
   * Core always gives it. In a context of your own it may be left out, and `createProjectFolderTest` makes it.
   */
  isProjectFolder?(cwd: string): boolean;
  /** For what was left out. */
  warn(warning: Warning): void;
}

/** A stretch of a conversation, from one position in its file to another. */
export interface ConversationPart extends SourceText {
  /** Where the next read starts. */
  end: number;
  /** It stopped for its size, and more follows. */
  more: boolean;
  /** The characters that people and the agent said, for telling a trivial part. */
  said: number;
  /** How many files the agent edited. */
  edits: number;
}

/** Coding agents' conversations on this machine. Positions are byte offsets in files that only grow. */
export interface ConversationStore {
  /** Every conversation of any project, without opening one. */
  list(): Promise<{ path: string; size: number; modifiedMs: number }[]>;
  /** Where it was held, from its first lines. Undefined if it does not say, or not yet. */
  describe(path: string): Promise<{ id: string; agent: string; cwd: string } | undefined>;
  /**
   * What was said from `from` on, up to about `maxBytes` of text, less whatever was said in a folder that
   * `belongs` rejects or before `sinceMs`. Paths in the text are made relative to the folder of the conversation.
   */
  read(
    path: string,
    options: {
      from: number;
      maxBytes: number;
      belongs(cwd: string): boolean;
      sinceMs?: number;
      signal?: AbortSignal;
    },
  ): Promise<ConversationPart>;
}

/** Turns what the user names into text. Core redacts all of it. Failures reject with an `AlmanacError`. */
export interface SourceReader {
  readonly name: string;
  /** For an address such as `git:diff`. Undefined when `input` is not one of this reader's. */
  read?(input: string, context: SourceContext): Promise<SourceText[] | undefined>;
  /** For files: the endings that it takes, in lower case with the dot, and the text of one. */
  readonly documents?: {
    extensions: readonly string[];
    extract(file: { label: string; extension: string; bytes: Uint8Array }): Promise<string>;
  };
  readonly conversations?: ConversationStore;
}

/** Loads the modules that the user names in the setting `sourceReaders`. */
export interface SourceLoader {
  /**
   * The readers that the package or path `name` makes, looked for from `folder`. Undefined when there is no such
   * module. The caller validates them.
   */
  load(name: string, context: { folder: string }): Promise<unknown[] | undefined>;
}
