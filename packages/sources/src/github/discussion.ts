import type { SourceContext } from "@codealmanac/core";
import type { z } from "zod";
import { omissionOf } from "../git/changes.js";
import { codeSpan, fencedDiff, paragraphs, quoted } from "../git/markdown.js";
import type { MaterialSection } from "../git/parts.js";
import type { Api } from "./gh.js";
import { Comment, Review, ReviewComment } from "./replies.js";

type Post = z.infer<typeof Comment>;

export const signature = ({ user, created_at }: Post) =>
  `by ${user?.login ?? "a deleted account"}, ${created_at}`;

function section(kind: string, post: Post, code = ""): MaterialSection {
  const heading = `${kind} ${signature(post)}`;
  return { name: `"${heading}"`, text: paragraphs(`## ${heading}`, code, quoted(post.body)) };
}

export async function readComments(api: Api, number: number): Promise<MaterialSection[]> {
  return (await api.all(`issues/${number}/comments`, Comment)).map((post) => section("Comment", post));
}

/** The reviews, then each thread with its replies in order. */
export async function readReviews(
  context: SourceContext,
  api: Api,
  number: number,
): Promise<MaterialSection[]> {
  const reviews = await api.all(`pulls/${number}/reviews`, Review);
  // A pending review is the user's private draft, and pages are shared.
  const drafts = new Set(reviews.filter(({ state }) => state === "PENDING").map(({ id }) => id));
  const verdicts = reviews
    // GitHub wraps each reply in a review that says nothing.
    .filter(({ id, state, body }) => !drafts.has(id) && (body || state !== "COMMENTED"))
    .map(({ state, submitted_at, ...post }) =>
      section(`Review (${state.toLowerCase().replaceAll("_", " ")})`, {
        ...post,
        created_at: submitted_at ?? "undated",
      }),
    );

  const threads = new Map<number, MaterialSection[]>();
  for (const comment of await api.all(`pulls/${number}/comments`, ReviewComment)) {
    const { id, in_reply_to_id, pull_request_review_id, path, line, diff_hunk } = comment;
    if (pull_request_review_id && drafts.has(pull_request_review_id)) continue;
    const place = codeSpan(line ? `${path}:${line}` : path);
    const first = in_reply_to_id ?? id;
    const thread = threads.get(first);
    if (thread) thread.push(section(`Reply on ${place}`, comment));
    else {
      const code = diff_hunk && !omissionOf(context, path) ? fencedDiff(diff_hunk) : "";
      threads.set(first, [section(`Thread on ${place}`, comment, code)]);
    }
  }
  return [...verdicts, ...[...threads.values()].flat()];
}
