import { AlmanacError } from "@codealmanac/core";
import * as z from "zod";
import { type CiHost, jobVariable, parseJson, REQUEST_MS, type WikiPull } from "./host.js";

const requestSchema = z.object({
  iid: z.number(),
  /** `locked` is the moment in which a request is being merged. */
  state: z.enum(["opened", "locked", "merged", "closed"]),
  sha: z.string().nullable(),
  description: z.string().nullable(),
  web_url: z.string(),
  source_project_id: z.number().nullable(),
  target_project_id: z.number(),
});

const asPull = ({ iid, state, sha, description, web_url }: z.infer<typeof requestSchema>): WikiPull => ({
  number: iid,
  state: state === "merged" || state === "closed" ? state : "open",
  head: sha ?? "",
  body: description ?? "",
  url: web_url,
});

const TOKEN_HINT =
  "The CI/CD variable CODEALMANAC_GITLAB_TOKEN must hold an access token with the Developer role and the scopes api and write_repository.";

export function createGitlabHost(branch: string): CiHost {
  const token = jobVariable("CODEALMANAC_GITLAB_TOKEN", TOKEN_HINT);
  const api = `${jobVariable("CI_API_V4_URL")}/projects/${jobVariable("CI_PROJECT_ID")}/merge_requests`;
  async function request<T>(method: string, path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    const failure = (why: string) => `${method} ${api}${path} failed: ${why}`;
    const response = await fetch(api + path, {
      method,
      headers: { "PRIVATE-TOKEN": token, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      // A redirect would take the token along.
      redirect: "error",
      signal: AbortSignal.timeout(REQUEST_MS),
    }).catch((cause: Error) => {
      throw new AlmanacError("ci-failed", failure(String(cause.cause ?? cause)), { cause });
    });
    const text = await response.text();
    if (response.ok) return parseJson("GitLab's reply", schema, text);
    throw new AlmanacError("ci-failed", failure(`${response.status} ${text.slice(0, 300)}`), {
      hint: TOKEN_HINT,
    });
  }
  // The runner logs in to origin with the job's token, which may not push. A URL with another user escapes that.
  const url = new URL(`${jobVariable("CI_PROJECT_URL")}.git`);
  url.username = "oauth2";
  const query = new URLSearchParams({
    source_branch: branch,
    order_by: "created_at",
    sort: "desc",
    per_page: "100",
  });
  return {
    remote: { url: url.href, user: "oauth2", token },
    async pulls() {
      const all = await request("GET", `?${query}`, z.array(requestSchema));
      // A fork may have a branch of the same name.
      return all.filter((each) => each.source_project_id === each.target_project_id).map(asPull);
    },
    async open({ base, title, body }) {
      const fields = { source_branch: branch, target_branch: base, title, description: body };
      return asPull(await request("POST", "", requestSchema, fields));
    },
    async setBody({ number }, description) {
      await request("PUT", `/${number}`, requestSchema, { description });
    },
  };
}
