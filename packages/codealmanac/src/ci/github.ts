import { AlmanacError } from "@codealmanac/core";
import { runProcess } from "@codealmanac/harness-kit";
import * as z from "zod";
import { type CiHost, jobVariable, parseJson, REQUEST_MS, type WikiPull } from "./host.js";

const pullSchema = z
  .object({
    number: z.number(),
    state: z.string(),
    merged_at: z.string().nullable(),
    head: z.object({ sha: z.string() }),
    body: z.string().nullable(),
    html_url: z.string(),
  })
  .transform(
    ({ number, state, merged_at, head, body, html_url }): WikiPull => ({
      number,
      state: state === "open" ? "open" : merged_at ? "merged" : "closed",
      head: head.sha,
      body: body ?? "",
      url: html_url,
    }),
  );

const MAY_NOT_OPEN =
  'The branch is pushed. Check "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, and run the workflow again.';

export function createGithubHost(branch: string): CiHost {
  const repository = jobVariable("GITHUB_REPOSITORY");
  async function request<T>(method: string, path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    const args = ["api", `--method=${method}`, `repos/${repository}/${path}`, ...(body ? ["--input=-"] : [])];
    const { exitCode, stdout, stderr, message } = await runProcess("gh", args, {
      input: body ? JSON.stringify(body) : "",
      env: { GH_FORCE_TTY: undefined, CLICOLOR_FORCE: undefined },
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    if (exitCode === 0) return parseJson("GitHub's reply", schema, stdout);
    throw new AlmanacError("ci-failed", `${method} ${path} failed at GitHub: ${stderr.trim() || message}`, {
      hint: method === "POST" ? MAY_NOT_OPEN : undefined,
    });
  }
  // With the owner named, a fork's branch of the same name is left out.
  const head = `${repository.split("/")[0]}:${branch}`;
  const query = new URLSearchParams({ head, state: "all", sort: "created", direction: "desc" });
  return {
    remote: { url: "origin", user: "x-access-token", token: jobVariable("GH_TOKEN") },
    pulls: () => request("GET", `pulls?${query}`, z.array(pullSchema)),
    open: (pull) => request("POST", "pulls", pullSchema, { ...pull, head: branch }),
    async setBody({ number }, body) {
      await request("PATCH", `pulls/${number}`, pullSchema, { body });
    },
  };
}
