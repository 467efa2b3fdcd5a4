import { AlmanacError } from "@codealmanac/core";

export interface GithubRepository {
  host: string;
  /** `OWNER/REPO` */
  name: string;
}

export interface GithubAddress {
  kind: "pr" | "issue";
  number: number;
  /** Absent when it is the project's own. */
  repository?: GithubRepository;
}

const SHORT = /^github:(pr|issue):#?([1-9]\d{0,9})$/;
const LINK = /^https?:\/\/([^/]+)\/(\w[\w-]*\/(?!\.\.?\/)[\w.-]+)\/(pull|issues)\/([1-9]\d{0,9})(?:[/?#]|$)/i;

/** `gh` sends a token to the host that it is given, so only github.com and `ownHost` are taken. */
export function parseGithubAddress(input: string, ownHost?: string): GithubAddress {
  const [, kind, digits] = SHORT.exec(input) ?? [];
  if (kind === "pr" || kind === "issue") return { kind, number: Number(digits) };
  const [, given, name, path, number] = LINK.exec(input) ?? [];
  const host = given?.toLowerCase().replace(/^www\.(?=github\.com$)/, "");
  if (host && name && (host === "github.com" || host === ownHost?.toLowerCase())) {
    const isPull = path?.toLowerCase() === "pull";
    return { kind: isPull ? "pr" : "issue", number: Number(number), repository: { host, name } };
  }
  throw new AlmanacError("usage", `${JSON.stringify(input)} is not a GitHub address`, {
    hint: "Use github:pr:N, github:issue:N, or the URL of a pull request or issue on github.com or $GH_HOST.",
  });
}
