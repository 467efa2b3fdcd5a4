import type { SourceContext } from "@codealmanac/core";
import type { z } from "zod";
import { omissionOf } from "../git/changes.js";
import { fencedDiff, nameAsCode, paragraphs, quoted } from "../git/markdown.js";
import type { MaterialSection } from "../git/parts.js";
import type { Api } from "./gh.js";
import { withoutHtmlComments } from "./html-comments.js";
import { type Comment, IssueComment, Review, ReviewComment } from "./replies.js";

type Post = z.infer<typeof Comment>;

export const signature = ({ user, created_at }: Post) =>
  `by ${user?.login ?? "a deleted account"}, ${created_at}`;

/** What a reader on GitHub sees of a post, as a quote. */
export const visibleBody = ({ body }: Pick<Post, "body">) =>
  quoted(withoutHtmlComments(body ?? "").replace(/^(?:[ \t]*\r?\n)+/, ""));

function section(kind: string, post: Post, code = ""): MaterialSection {
  const heading = `${kind} ${signature(post)}`;
  return { name: `"${heading}"`, text: paragraphs(`## ${heading}`, code, visibleBody(post)) };
}

/** The comments that GitHub shows, and the names of those that it hides. */
export async function readComments(api: Api, number: number) {
  const posts = await api.all(`issues/${number}/comments`, IssueComment);
  return {
    sections: posts.filter(({ minimized }) => !minimized).map((post) => section("Comment", post)),
    leftOut: posts
      .filter(({ minimized }) => minimized)
      .map((post) => `the comment ${signature(post)} (hidden on GitHub)`),
  };
}

/** A comment loses its `line` once a later commit has changed the code that it is about. */
function placeOf({ path, line, original_line, subject_type }: z.infer<typeof ReviewComment>): string {
  if (subject_type === "file") return nameAsCode(path);
  if (line) return nameAsCode(`${path}:${line}`);
  return original_line ? `${nameAsCode(`${path}:${original_line}`)} (outdated)` : nameAsCode(path);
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
    const { id, in_reply_to_id, pull_request_review_id, path, diff_hunk } = comment;
    if (pull_request_review_id && drafts.has(pull_request_review_id)) continue;
    const place = placeOf(comment);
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
