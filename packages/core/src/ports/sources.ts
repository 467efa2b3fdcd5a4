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
  /** Whether a path from the project root is the wiki's. Without it, all below `wikiDir` is. */
  isInWiki?(path: string): boolean;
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
  /**
   * Names for what the part tells, which are the same in a fork or any other copy of the conversation, and in no
   * other conversation. They hold no white space. A later `read` gets them back as `given`.
   */
  marks?: string[];
}

/**
 * Coding agents' conversations on this machine. Positions are byte offsets. A store whose files only grow, and are
 * never copied, needs none of the optional members.
 */
export interface ConversationStore {
  /** Every conversation of any project, without opening one. */
  list(): Promise<{ path: string; size: number; modifiedMs: number }[]>;
  /**
   * Where it was held, from its first lines, and the id of the conversation that it was forked from, if any.
   * Undefined if it does not say, or not yet.
   */
  describe(
    path: string,
  ): Promise<{ id: string; agent: string; cwd: string; forkedFrom?: string } | undefined>;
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
      /** The marks of the parts that have been sent, of any conversation. What they name is left out. */
      given?: ReadonlySet<string>;
      signal?: AbortSignal;
    },
  ): Promise<ConversationPart>;
  /** A digest of the bytes just before `position`. Once it differs, the file is read again from its start. */
  anchorAt?(path: string, position: number): Promise<string>;
  /**
   * The marks of all that the file tells. With `sent`, only of what had been sent by the time `atMs`, in parts that
   * had no marks and ended at `end`; `anchor` is then that of `end`, unless the file has since been written anew.
   */
  marks?(
    path: string,
    options: { sent?: { end: number; more: boolean; atMs: number }; signal?: AbortSignal },
  ): Promise<{ marks: string[]; anchor?: string }>;
}

/** Turns what the user names into text. Core redacts all of it. Failures reject with an `AlmanacError`. */
export interface SourceReader {
  readonly name: string;
  /** For an address such as `git:diff`. Undefined when `input` is not one of this reader's. */
  read?(input: string, context: SourceContext): Promise<SourceText[] | undefined>;
  /** For files: the endings that it takes, in lower case with the dot, and the text of one. */
  readonly documents?: {
    extensions: readonly string[];
    extract(file: {
      label: string;
      extension: string;
      bytes: Uint8Array;
      /** For what the text leaves out. Core always gives it. */
      warn?(warning: Warning): void;
    }): Promise<string>;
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
