import { z } from "zod";

/** `user` is null once the account is deleted. */
const Post = z.object({ user: z.object({ login: z.string() }).nullable(), body: z.string().nullish() });

export const Comment = Post.extend({ created_at: z.string() });

export const Issue = Comment.extend({
  title: z.string(),
  state: z.string(),
  html_url: z.url(),
  pull_request: z.object({}).nullish(),
});

export const Pull = Issue.extend({
  merged_at: z.string().nullish(),
  changed_files: z.number(),
  base: z.object({ ref: z.string() }),
  head: z.object({ ref: z.string() }),
});

export const Review = Post.extend({ id: z.number(), state: z.string(), submitted_at: z.string().nullish() });

export const ReviewComment = Comment.extend({
  id: z.number(),
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
  path: z.string(),
  line: z.number().nullish(),
  diff_hunk: z.string().nullish(),
});

export const ChangedFile = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  status: z.string(),
  changes: z.number(),
  patch: z.string().nullish(),
});
