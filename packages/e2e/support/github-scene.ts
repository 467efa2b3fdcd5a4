// What the GitHub stand-in serves: a long pull request, short ones in each state, and issues.
import {
  branch,
  comment,
  file,
  issue,
  issueOf,
  pull,
  review,
  reviewComment,
  user,
} from "./stand-ins/github-replies.mjs";

export const API = "/repos/acme/shop";
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export const PULL = pull(7, "Stop at three", "<!-- HIDDEN: say why -->\r\n\r\nThe gateway bans a fourth.", {
  state: "closed",
  merged: true,
  merged_at: "2024-01-03T00:00:00Z",
  changed_files: 103,
});

const shortPull = (number, more, repository = API) => ({
  [`${repository}/pulls/${number}`]: pull(number, "Try four", "It may work.", more),
  [`${repository}/issues/${number}/comments`]: [],
  [`${repository}/pulls/${number}/reviews`]: [],
  [`${repository}/pulls/${number}/comments`]: [],
  [`${repository}/pulls/${number}/files`]: [],
});

const shortIssue = (number, more) => ({
  [`${API}/issues/${number}`]: issue(number, "Slow", null, more),
  [`${API}/issues/${number}/comments`]: [comment(1, "It is the index.")],
});

export const REPLIES = {
  [`${API}/pulls/7`]: PULL,
  [`${API}/issues/7`]: issueOf(PULL),
  [`${API}/issues/7/comments`]: [
    ...many(205, (id) => comment(id, `remark ${id}`, { minimized: null })),
    comment(206, "HIDDEN", { user: user("spammer"), minimized: { reason: "spam" } }),
    comment(207, "Write `<!-- kept -->` there.<!-- HIDDEN -->"),
  ],
  [`${API}/pulls/7/reviews`]: [
    ...many(101, (id) => review(id, `verdict ${id}`, "APPROVED")),
    review(900, "HIDDEN", "PENDING"),
  ],
  [`${API}/pulls/7/comments`]: [
    ...many(100, (id) => reviewComment(id, `question ${id}`)),
    reviewComment(101, "late answer", { in_reply_to_id: 1, user: null }),
    reviewComment(102, "HIDDEN", { pull_request_review_id: 900 }),
    reviewComment(103, "Since rewritten.<!-- HIDDEN -->", { line: undefined, original_line: 42 }),
    reviewComment(104, "On all of it.", { path: "src/all.ts", subject_type: "file" }),
  ],
  [`${API}/pulls/7/files`]: [
    ...many(101, (n) => file(`src/${n}.ts`, `@@ -0,0 +1 @@\n+line ${n}`)),
    file("yarn.lock", "+HIDDEN"),
    file("logo.png"),
  ],
  ...shortIssue(8, {}),
  ...shortIssue(10, { state: "closed", state_reason: "not_planned" }),
  ...shortIssue(11, { state: "closed", state_reason: "completed" }),
  ...shortIssue(12, { state: "closed", state_reason: "duplicate" }),
  ...shortPull(20, { draft: true }),
  ...shortPull(21, { state: "closed", head: branch("visitor", "main") }),
  ...shortPull(7, {}, "/repos/other/store"),
};
