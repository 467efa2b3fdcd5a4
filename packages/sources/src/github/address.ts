import { AlmanacError } from "@codealmanac/core";

export interface GithubRepository {
  host: string;
  /** `OWNER/REPO` */
  name: string;
}

export interface GithubAddress {
  kind: "pr" | "issue";
  number: number;
  /** The diff of a pull request is not wanted. */
  talkOnly?: boolean;
  /** Absent when it is the project's own. */
  repository?: GithubRepository;
}

const SHORT = /^github:(pr|issue):#?([1-9]\d{0,9})(:talk)?$/;
const LINK =
  /^https?:\/\/(\w[\w.-]*)\/(\w[\w-]*\/(?!\.\.?\/)[\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:[/?#]|$)/i;

/** The pull request or issue that a URL would name, if its host were GitHub's. */
export function parseGithubLink(
  input: string,
): (GithubAddress & { repository: GithubRepository }) | undefined {
  const [, given, name, path, number] = LINK.exec(input) ?? [];
  const host = given?.toLowerCase().replace(/^www\.(?=github\.com$)/, "");
  if (!host || !name) return undefined;
  const kind = path?.toLowerCase() === "pull" ? "pr" : "issue";
  return { kind, number: Number(number), repository: { host, name } };
}

/** Reads `github:pr:N`, `github:pr:N:talk` or `github:issue:N`. */
export function parseGithubAddress(input: string): GithubAddress {
  const [, kind, digits, talk] = SHORT.exec(input) ?? [];
  if (kind === "pr" || kind === "issue")
    return { kind, number: Number(digits), ...(talk && { talkOnly: true }) };
  throw new AlmanacError("usage", `${JSON.stringify(input)} is not a GitHub address`, {
    hint: "Use github:pr:N, github:issue:N, or the URL of a pull request or issue.",
  });
}
