import { z } from "zod";

const Post = z.object({
  /** It is null once the account is deleted. */
  user: z.object({ login: z.string() }).nullable(),
  body: z.string().nullish(),
});

export const Comment = Post.extend({ created_at: z.string() });

/** `minimized` is set once someone has hidden the comment, as spam or as outdated, for example. */
export const IssueComment = Comment.extend({ minimized: z.object({}).nullish() });

export const Issue = Comment.extend({
  title: z.string(),
  state: z.string(),
  state_reason: z.string().nullish(),
  html_url: z.url(),
  pull_request: z.object({}).nullish(),
});

/** `repo` is null once a fork is deleted. */
const Branch = z.object({
  ref: z.string(),
  label: z.string().nullish(),
  repo: z.object({ full_name: z.string() }).nullish(),
});

export const Pull = Issue.extend({
  merged_at: z.string().nullish(),
  draft: z.boolean().nullish(),
  changed_files: z.number(),
  base: Branch,
  head: Branch,
});

export const Review = Post.extend({ id: z.number(), state: z.string(), submitted_at: z.string().nullish() });

export const ReviewComment = Comment.extend({
  id: z.number(),
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
  path: z.string(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  subject_type: z.string().nullish(),
  diff_hunk: z.string().nullish(),
});

export const ChangedFile = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  status: z.string(),
  changes: z.number(),
  patch: z.string().nullish(),
});
