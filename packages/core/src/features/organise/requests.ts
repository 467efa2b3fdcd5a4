import type { Change, Warning } from "../../model/run.js";
import type { PageSummary } from "../../ports/page-index.js";

export interface Topic {
  slug: string;
  /** The slug, unless topics.yaml gives one. */
  title: string;
  description: string;
  parents: string[];
  /** How many pages name it, not counting those of its subtopics. */
  pages: number;
}

export interface ShownTopic extends Topic {
  children: string[];
  /** The pages that name it. */
  tagged: PageSummary[];
}

/** What a command did. `changes` is empty when all was as asked already. */
export interface Organised {
  changes: Change[];
  warnings: Warning[];
}

export type TopicRequest = { cwd: string; topic: string };
export type CreateRequest = TopicRequest & { title?: string; description?: string; parents?: string[] };
export type DescribeRequest = TopicRequest & { description: string; title?: string };
export type ParentRequest = TopicRequest & { parent: string };
export type RenameRequest = TopicRequest & { to: string };
export type TagRequest = { cwd: string; page: string; topics: string[] };
export type ArchiveRequest = { cwd: string; page: string; supersededBy?: string; undo?: boolean };
export type MoveRequest = { cwd: string; page: string; to: string };

/** A topic is named by anything that gives its slug. A change is made whole or not at all. */
export interface TopicCommands {
  /** By slug, with those that only pages or other topics name. */
  list(request: { cwd: string }): Promise<Topic[]>;
  show(request: TopicRequest): Promise<ShownTopic>;
  create(request: CreateRequest): Promise<Organised>;
  describe(request: DescribeRequest): Promise<Organised>;
  link(request: ParentRequest): Promise<Organised>;
  unlink(request: ParentRequest): Promise<Organised>;
  rename(request: RenameRequest): Promise<Organised>;
  delete(request: TopicRequest): Promise<Organised>;
}

/** A page is named as `show` takes it. */
export interface PageCommands {
  tag(request: TagRequest): Promise<Organised>;
  untag(request: TagRequest): Promise<Organised>;
  archive(request: ArchiveRequest): Promise<Organised>;
  /** `to` is the new id or path. Links are rewritten to match. */
  move(request: MoveRequest): Promise<Organised>;
}
