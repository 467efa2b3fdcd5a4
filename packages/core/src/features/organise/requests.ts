import type { Warning } from "../../model/diagnostic.js";
import type { Change } from "../../model/run.js";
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

/**
 * A topic is named by anything that gives its slug, and an unknown one rejects with `topic-not-found`. A change
 * is made whole or not at all, and rejects with `cannot-edit` where a file cannot be changed safely.
 *
 * @example await app.topics.create({ cwd, topic: "webhooks", parents: ["delivery"] });
 */
export interface TopicCommands {
  /** Lists the topics by slug, with those that only pages or other topics name. */
  list(request: { cwd: string }): Promise<Topic[]>;
  /** Gives one topic, with its subtopics and pages. */
  show(request: TopicRequest): Promise<ShownTopic>;
  /** Declares a topic in topics.yaml. */
  create(request: CreateRequest): Promise<Organised>;
  /** Sets a topic's description, and its title if one is given. */
  describe(request: DescribeRequest): Promise<Organised>;
  /** Puts a topic under a parent. Rejects with `topic-cycle` if it would become its own ancestor. */
  link(request: ParentRequest): Promise<Organised>;
  /** Takes a topic out from under a parent. */
  unlink(request: ParentRequest): Promise<Organised>;
  /** Renames a topic, in the pages too. Rejects with `topic-exists` if the name is taken. */
  rename(request: RenameRequest): Promise<Organised>;
  /** Removes a topic, from the pages too. */
  delete(request: TopicRequest): Promise<Organised>;
}

/**
 * A page is named as `show` takes it. Each rejects with `page-not-found`, or with `cannot-edit` where a file
 * cannot be changed safely.
 *
 * @example await app.wiki.move({ cwd, page: "retries", to: "webhooks/retries" });
 */
export interface PageCommands {
  /** Adds topics to a page. */
  tag(request: TagRequest): Promise<Organised>;
  /** Removes topics from a page. */
  untag(request: TagRequest): Promise<Organised>;
  /** Takes a page out of search, or with `undo` brings it back. */
  archive(request: ArchiveRequest): Promise<Organised>;
  /** Moves a page to the id or path `to`, and rewrites the links to it. Rejects with `page-exists` if that is taken. */
  move(request: MoveRequest): Promise<Organised>;
}
