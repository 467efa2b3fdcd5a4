import { setTimeout as sleep } from "node:timers/promises";
import { AlmanacError, type SourceContext } from "@codealmanac/core";
import { findProgram, gitEnvironment } from "@codealmanac/git-snapshot";
import { execa } from "execa";
import { z } from "zod";
import type { GithubRepository } from "./address.js";
import { explainFailure, type GhResult, isServerFailure } from "./failures.js";

const MAX_PAGES = 100;
const ENV = {
  GIT_TERMINAL_PROMPT: "0",
  GH_FORCE_TTY: undefined,
  CLICOLOR_FORCE: undefined,
  GH_DEBUG: "0",
  NO_COLOR: "1",
  GH_PROMPT_DISABLED: "1",
  GH_NO_UPDATE_NOTIFIER: "1",
};

/** How long to wait before each further try, after GitHub itself has failed. */
const RETRY_DELAYS_MS = [500, 2000];

/** Runs `gh` once. Its failure is a result, and only a cancellation rejects. */
export async function runGh({ root, signal }: SourceContext, args: string[]): Promise<GhResult> {
  // gh runs Git to find the remote.
  const env = gitEnvironment(ENV);
  const program = findProgram("gh", env);
  if (!program) return { failed: true, code: "ENOENT", stdout: "", stderr: "" };
  const options = { cwd: root, env, extendEnv: false, input: "", cancelSignal: signal, timeout: 60_000 };
  const result = await execa(program, args, { ...options, reject: false });
  signal?.throwIfAborted();
  return result;
}

async function gh(context: SourceContext, what: string, args: string[]): Promise<string> {
  let result = await runGh(context, args);
  for (const delay of RETRY_DELAYS_MS) {
    if (!isServerFailure(result)) break;
    await sleep(delay, undefined, { signal: context.signal });
    result = await runGh(context, args);
  }
  if (result.failed) throw explainFailure(what, result);
  return result.stdout;
}

function parse<T>(what: string, schema: z.ZodType<T>, json: string): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    throw new AlmanacError("github-failed", `the reply about ${what} is not in GitHub's format`, {
      hint: "Check GH_HOST, and any proxy between gh and GitHub.",
      cause,
    });
  }
}

/** `gh api` can fill in `{owner}/{repo}` itself, but would then ask the default host, not the remote's. */
export async function ownRepository(context: SourceContext): Promise<GithubRepository> {
  // Unlike `gh pr view`, `gh repo view` ignores GH_REPO, and would take a name with no owner for the user's own.
  const chosen = process.env.GH_REPO;
  if (chosen && !chosen.includes("/")) {
    throw new AlmanacError(
      "github-no-repository",
      `GH_REPO is ${JSON.stringify(chosen)}, which has no owner`,
      {
        hint: "Set it to OWNER/REPO or HOST/OWNER/REPO, or unset it.",
      },
    );
  }
  const what = chosen ? "the repository that GH_REPO names" : "this project's repository";
  const json = await gh(context, what, ["repo", "view", "--json", "url", ...(chosen ? ["--", chosen] : [])]);
  const { host, pathname } = new URL(parse(what, z.object({ url: z.url() }), json).url);
  return { host, name: pathname.slice(1) };
}

export type Api = ReturnType<typeof createApi>;

/** Reads paths below the repository. `what` names the subject in errors. */
export function createApi(context: SourceContext, { host, name }: GithubRepository, what: string) {
  async function get<T>(path: string, schema: z.ZodType<T>) {
    const reply = await gh(context, what, [
      "api",
      "--include",
      `--hostname=${host}`,
      `repos/${name}/${path}`,
    ]);
    const end = reply.search(/\r?\n\r?\n/);
    const more = /^link:.*rel="next"/im.test(reply.slice(0, end));
    return { value: parse(what, schema, reply.slice(end)), more };
  }
  return {
    one: async <T>(path: string, schema: z.ZodType<T>) => (await get(path, schema)).value,
    // Not `--paginate`, which has no bound, and joins its pages differently from one version of gh to another.
    async all<T>(path: string, schema: z.ZodType<T>): Promise<T[]> {
      const items: T[] = [];
      for (let page = 1; page <= MAX_PAGES; page++) {
        const { value, more } = await get(`${path}?per_page=100&page=${page}`, z.array(schema));
        items.push(...value);
        if (!more) return items;
      }
      throw new AlmanacError("input-too-large", `${what} has over ${MAX_PAGES} pages of ${path}`, {
        hint: "Save the parts that matter to a file and ingest that.",
      });
    },
  };
}
