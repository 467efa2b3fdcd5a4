import { AlmanacError, type SourceContext, type SourceText } from "@codealmanac/core";
import { parseGitAddress } from "./address.js";
import { warnLeftOut } from "./changes.js";
import { readCommit } from "./commit.js";
import { inParts } from "./parts.js";
import { commitNamed, git, MAX_READ_MB, tooMuch } from "./run.js";
import { readUncommitted } from "./uncommitted.js";

const MAX_COMMITS = 500;

/** Each commit is a source of its own, so that ranges that overlap know it again. */
export async function readGit(input: string, context: SourceContext): Promise<SourceText[]> {
  const address = parseGitAddress(input);
  if (address.kind === "diff") return readUncommitted(context, address.staged);
  const inRange = address.kind === "range";
  const commits = inRange ? await listRange(context, address) : [await resolve(context, address.revision)];

  const sources: SourceText[] = [];
  const skipped: string[][] = [];
  let size = 0;
  for (const commit of commits) {
    const { material, leftOut } = await readCommit(context, commit, { inRange });
    skipped.push(leftOut);
    for (const source of material ? inParts(material, context.maxBytes) : []) {
      sources.push(source);
      size += source.text.length;
    }
    if (size > MAX_READ_MB * 1024 * 1024) throw tooMuch();
  }
  if (sources.length === 0) {
    throw new AlmanacError("input-empty", `${input} changes only the wiki`, {
      hint: "Name commits that change the project.",
    });
  }
  warnLeftOut(context, input, skipped.flat());
  return sources;
}

async function resolve(context: SourceContext, revision: string): Promise<string> {
  const commit = await commitNamed(context, revision);
  if (commit) return commit;
  throw new AlmanacError("input-not-found", `"${revision}" names no commit in this repository`, {
    hint: "Look it up with `git log --oneline`, or get it with `git fetch`.",
  });
}

async function listRange(
  context: SourceContext,
  { from, to }: { from: string; to: string },
): Promise<string[]> {
  const range = `${await resolve(context, from)}..${await resolve(context, to)}`;
  const options = ["--reverse", "--topo-order", `--max-count=${MAX_COMMITS + 1}`];
  const commits = (await git(context, ["rev-list", ...options, range, "--"])).split("\n").filter(Boolean);
  if (commits.length === 0) {
    throw new AlmanacError("input-empty", `the range ${from}..${to} holds no commit`, {
      hint: "The older end comes first, as in git:range:main..HEAD.",
    });
  }
  if (commits.length <= MAX_COMMITS) return commits;
  throw new AlmanacError("input-too-large", `the range ${from}..${to} holds over ${MAX_COMMITS} commits`, {
    hint: "Ingest it in shorter ranges.",
  });
}
