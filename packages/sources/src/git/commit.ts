import { AlmanacError, type SourceContext } from "@codealmanac/core";
import { describeChanges, inWiki } from "./changes.js";
import { quoted } from "./markdown.js";
import type { Material } from "./parts.js";
import { readPatches } from "./patch.js";
import { git } from "./run.js";

const FIELDS = ["--format=%P%x00%an%x00%aI%x00%s%x00%b", "--encoding=UTF-8", "--max-count=1"];

/** Has no `material` when the commit changes only the wiki. A merge is compared with its first parent. */
export async function readCommit(
  context: SourceContext,
  commit: string,
  { inRange }: { inRange: boolean },
): Promise<{ material?: Material; leftOut: string[] }> {
  const output = await git(context, ["rev-list", ...FIELDS, commit, "--"]);
  const [parents = "", author, date, subject, body] = output.slice(output.indexOf("\n") + 1).split("\0");
  const [parent, merged] = parents.split(" ");
  const label = `commit ${commit.slice(0, 12)}`;
  if (!parent) await refuseShallow(context, commit, label);

  // A range has the merged commits themselves, so the patch of the merge would say it all twice.
  const messageOnly = inRange && merged !== undefined;
  const sides = [parent || "--root", commit];
  const files = messageOnly ? [] : await readPatches(context, "diff-tree", ["--no-commit-id", ...sides]);
  if (files.length > 0 && files.every(({ path }) => inWiki(context, path))) {
    return { leftOut: [`${label} (changes only the wiki)`] };
  }
  const { sections, leftOut } = describeChanges(context, files);
  const material: Material = {
    label,
    origin: messageOnly ? { type: "commit", commit, part: "message" } : { type: "commit", commit },
    title: subject || label,
    byline: `${merged ? "Merge" : "Commit"} ${commit} by ${author}, ${date}.`,
    sections: [{ name: "the message", text: quoted(body) }, ...sections],
  };
  return { material, leftOut: messageOnly ? [`the patch of ${label} (a merge)`] : leftOut };
}

/** Git shows the oldest commit of a shallow clone as if it had added every file. */
async function refuseShallow(context: SourceContext, commit: string, label: string): Promise<void> {
  if (!/^tree \w+\nparent /.test(await git(context, ["cat-file", "commit", commit]))) return;
  throw new AlmanacError("input-not-found", `this shallow clone lacks the parent of ${label}`, {
    hint: "Get the history with: git fetch --unshallow",
  });
}
