// Replies of GitHub's REST API, with every field that its published schema requires. `more` is laid over each.

export const HOST = "github.localhost";
export const SITE = `https://${HOST}/acme/shop`;
const SHA = "c0ffee".padEnd(40, "0");
const DATE = "2024-01-02T03:04:05Z";

/** Sets a field for each word of `names`. */
const each = (names, value, suffix = "") =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name + suffix, value]));
/** The product follows none of these addresses, so one serves for all. */
const urls = (names) => each(names, SITE, "_url");
const links = (names) => ({ _links: each(names, { href: SITE }) });
const node = (id) => ({ id, node_id: `node-${id}`, html_url: SITE });
const record = (id) => ({ ...node(id), url: SITE, created_at: DATE, updated_at: DATE });

export const user = (login) => ({
  ...node(1),
  ...urls(
    "avatar events followers following gists organizations received_events repos starred subscriptions",
  ),
  url: SITE,
  login,
  gravatar_id: "",
  site_admin: false,
  type: "User",
});

const post = (body) => ({ user: user("author"), body, author_association: "MEMBER" });

const repository = (owner) => ({
  ...record(1),
  ...urls(`archive assignees blobs branches clone collaborators comments commits compare contents contributors
    deployments downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys
    labels languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription
    svn tags teams trees`),
  ...each("forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count", 0),
  ...each("archived disabled has_downloads has_issues has_pages has_projects has_wiki private", false),
  ...each("description homepage language license mirror_url pushed_at", null),
  name: "shop",
  full_name: `${owner}/shop`,
  owner: user(owner),
  fork: owner !== "acme",
  default_branch: "main",
});

export const branch = (owner, ref) => ({
  label: `${owner}:${ref}`,
  ref,
  sha: SHA,
  user: user(owner),
  repo: repository(owner),
});

const subject = (number, body) => ({
  ...record(number),
  ...post(body),
  ...each("assignee closed_at milestone", null),
  number,
  state: "open",
  locked: false,
  labels: [],
  comments: 0,
});

export const issue = (number, title, body, more = {}) => ({
  ...subject(number, body),
  ...urls("comments events labels repository"),
  title,
  html_url: `${SITE}/issues/${number}`,
  ...more,
});

/** A pull request, as the API for issues shows it. */
export const issueOf = ({ number, title, body, html_url }) =>
  issue(number, title, body, { html_url, pull_request: { ...urls("diff html patch"), url: SITE } });

export const pull = (number, title, body, more = {}) => ({
  ...subject(number, body),
  ...urls("comments commits diff issue patch review_comment review_comments statuses"),
  ...links("comments commits html issue review_comment review_comments self statuses"),
  ...each("additions changed_files commits deletions review_comments", 0),
  ...each("auto_merge merge_commit_sha mergeable merged_at merged_by", null),
  ...each("draft maintainer_can_modify merged", false),
  title,
  html_url: `${SITE}/pull/${number}`,
  mergeable_state: "unknown",
  base: branch("acme", "main"),
  head: branch("acme", "three"),
  ...more,
});

export const comment = (id, body, more = {}) => ({ ...record(id), ...post(body), ...urls("issue"), ...more });

export const review = (id, body, state) => ({
  ...node(id),
  ...post(body),
  ...urls("pull_request"),
  ...links("html pull_request"),
  ...(state !== "PENDING" && { submitted_at: DATE }),
  state,
  commit_id: SHA,
});

export const reviewComment = (id, body, more = {}) => ({
  ...record(id),
  ...post(body),
  ...urls("pull_request"),
  ...links("html pull_request self"),
  ...each("commit_id original_commit_id", SHA),
  pull_request_review_id: 1,
  path: "src/retry.ts",
  diff_hunk: "@@ -0,0 +1 @@\n+export const MAX_ATTEMPTS = 3;",
  line: 1,
  original_line: 1,
  ...more,
});

export const file = (filename, patch) => ({
  ...urls("blob contents raw"),
  ...each("additions changes", patch ? 1 : 0),
  sha: SHA,
  filename,
  patch,
  status: "modified",
  deletions: 0,
});

/** A route that fails. */
export const failure = (status, message) => ({
  status,
  body: { message, documentation_url: "https://docs.github.com/rest" },
});
