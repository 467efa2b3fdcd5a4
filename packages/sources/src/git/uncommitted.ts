import { AlmanacError, type SourceContext, type SourceText } from "@codealmanac/core";
import { namesInBrief } from "../names-in-brief.js";
import { describeChanges, warnLeftOut } from "./changes.js";
import { inParts } from "./parts.js";
import { readPatches } from "./patch.js";
import { commitNamed, git } from "./run.js";
import { readUntracked } from "./untracked.js";

export async function readUncommitted(context: SourceContext, staged: boolean): Promise<SourceText[]> {
  const head = await commitNamed(context, "HEAD");
  const base = head ?? (await git(context, ["hash-object", "-t", "tree", "--stdin"])).trim();
  const files = staged
    ? await readPatches(context, "diff-index", ["--cached", base])
    : [...(await readPatches(context, "diff-index", [base])), ...(await readUntracked(context))];
  const { sections, leftOut } = describeChanges(context, files);
  const kind = staged ? "Staged" : "Uncommitted";
  if (leftOut.length === files.length) {
    const besides = leftOut.length > 0 ? `, apart from what is left out: ${namesInBrief(leftOut)}` : "";
    throw new AlmanacError("input-empty", `there are no ${kind.toLowerCase()} changes${besides}`, {
      hint: staged
        ? "Stage some with `git add`, or use git:diff."
        : "For the last commit, use git:commit:HEAD.",
    });
  }
  warnLeftOut(context, staged ? "git:diff:staged" : "git:diff", leftOut);
  const titled = (commit?: string) =>
    `${kind} changes ${commit ? `on ${commit}` : "before the first commit"}`;
  const title = titled(head?.slice(0, 12));
  // No commit holds these changes, so the one that they build on is the most that a teammate can follow.
  const origin = { type: "manual", title: titled(head) };
  return inParts({ label: title, title, byline: "", origin, sections }, context.maxBytes);
}
