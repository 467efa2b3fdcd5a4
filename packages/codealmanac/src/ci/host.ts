import { AlmanacError } from "@codealmanac/core";
import type * as z from "zod";

/** A pull request of GitHub's, or a merge request of GitLab's. */
export interface WikiPull {
  number: number;
  state: "open" | "merged" | "closed";
  /** Its last commit, which stays the same once it is merged or closed. */
  head: string;
  body: string;
  url: string;
}

/** What the job needs of GitHub or GitLab, for one branch. */
export interface CiHost {
  /** A remote's name or a URL, and the login that Git gives there. */
  remote: { url: string; user: string; token: string };
  /** The pull requests that came from the branch, newest first. */
  pulls(): Promise<WikiPull[]>;
  open(pull: { base: string; title: string; body: string }): Promise<WikiPull>;
  setBody(pull: WikiPull, body: string): Promise<void>;
}

export function jobVariable(
  name: string,
  hint = "This command is for the jobs that `setup --ci` writes.",
): string {
  const value = process.env[name];
  if (value) return value;
  throw new AlmanacError("bad-config", `the variable ${name} is not set`, { hint });
}

export function parseJson<T>(what: string, schema: z.ZodType<T>, json: string): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    throw new AlmanacError("ci-failed", `${what} is not in the expected format`, { cause });
  }
}

/** The longest wait for one request to the host. */
export const REQUEST_MS = 60_000;
