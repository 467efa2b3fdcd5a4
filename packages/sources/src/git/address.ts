import { AlmanacError } from "@codealmanac/core";

export type GitAddress =
  | { kind: "diff"; staged: boolean }
  | { kind: "commit"; revision: string }
  | { kind: "range"; from: string; to: string };

export function parseGitAddress(input: string): GitAddress {
  if (input === "git:diff") return { kind: "diff", staged: false };
  if (input === "git:diff:staged") return { kind: "diff", staged: true };
  const [, kind, rest = ""] = /^git:(commit|range):([^\p{Cc}]+)$/u.exec(input) ?? [];
  const [from, to, ...more] = rest.split("..");
  if (kind === "commit" && to === undefined) return { kind, revision: rest };
  // As in Git, a missing end is HEAD.
  if (kind === "range" && to !== undefined && (from || to) && more.length === 0 && !to.startsWith(".")) {
    return { kind, from: from || "HEAD", to: to || "HEAD" };
  }
  throw new AlmanacError("usage", `${JSON.stringify(input)} is not a Git address`, {
    hint: "Use git:diff, git:diff:staged, git:commit:REV or git:range:A..B (with two dots).",
  });
}
