import { groupBy } from "../../model/lists.js";
import { tokensIn } from "../../model/tokens.js";
import { commitText, MOST_PATCH_TOKENS } from "../../pipeline/commits/commit-text.js";
import { readCommits } from "../../pipeline/commits/read-commits.js";
import { interestOf, livePages } from "../../pipeline/commits/wiki-interest.js";
import type { Source } from "../../pipeline/inputs/source.js";
import type { BuiltInSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { type Portion, whole } from "./batches.js";

/** The commit whose patch the source is. Another reader's text about a commit has another label. */
const commitOf = ({ label, origin: { type, commit } }: Source) =>
  type === "commit" && commit && label.startsWith(`commit ${commit.slice(0, 12)}`) ? commit : undefined;

/** The sources, with each large patch of a commit cut as `update` cuts it. No message is cut. */
export async function withPatchesCut(
  ports: Ports,
  session: BuiltInSession,
  sources: Source[],
): Promise<Portion[]> {
  const { project } = session.briefing;
  const large = sources.filter(({ text }) => tokensIn(text) > MOST_PATCH_TOKENS);
  const ids = [...new Set(large.flatMap((source) => commitOf(source) ?? []))];
  if (ids.length === 0) return sources.map(whole);
  const interest = interestOf(project, await livePages(ports, project));
  const cut = new Map<string | undefined, { text: string; isCut: boolean }>();
  await readCommits(ports.repository, project, { ids, dir: ".", signal: session.signal }, (commit) => {
    // The log has no patch for a merge, so the source is all that tells of it.
    if (commit.files.length + commit.dropped.length > 0)
      cut.set(commit.id, commitText(commit, Number.POSITIVE_INFINITY, interest));
  });

  const partsOf = groupBy(sources, commitOf);
  const portions: Portion[] = [];
  for (const source of sources) {
    const commit = commitOf(source);
    const shorter = cut.get(commit);
    if (!shorter) {
      portions.push(whole(source));
      continue;
    }
    const standsFor = partsOf.get(commit) ?? [];
    if (standsFor[0] !== source) continue;
    const label = source.label.replace(/ \(part .*/, "");
    const text = await session.redact(shorter.text);
    portions.push({ source: { label, text, origin: source.origin }, standsFor, isCut: shorter.isCut });
  }
  return portions;
}
