import { tokensIn } from "../../model/tokens.js";
import type { Source } from "../../pipeline/inputs/source.js";
import { paragraphs } from "../../pipeline/prompts/common.js";
import type { SurveyedCommit } from "../../ports/survey.js";
import { entryOf, MOST_RELATED_FILES } from "./history.js";
import { withoutNoise } from "./messages.js";

/** A file that changed more often than this since is a hub, and its commits are mostly about other things. */
const MOST_LATER_CHANGES = 15;

/**
 * The messages of the commits that changed the same files after `own` did, in at most `room` tokens. The log shows a
 * writer that a decision was revisited, but only the message says why. `commits` has the newest first.
 */
export function laterCommits(own: Set<string>, commits: SurveyedCommit[], room: number): Source | undefined {
  const changesSince = new Map<string, SurveyedCommit[]>();
  const oldestFirst = [...commits].reverse();
  for (const commit of oldestFirst) {
    const isOwn = own.has(commit.hash);
    if (!isOwn && commit.files.length > MOST_RELATED_FILES) continue;
    for (const path of commit.files) {
      if (!isOwn) changesSince.get(path)?.push(commit);
      else if (!changesSince.has(path)) changesSince.set(path, []);
    }
  }
  const quietestFirst = [...changesSince.values()]
    .filter(({ length }) => length <= MOST_LATER_CHANGES)
    .sort((a, b) => a.length - b.length);
  const heading = "# Later commits to the same files, oldest first";
  let left = room - tokensIn(heading);
  const chosen = new Set<SurveyedCommit>();
  for (const commit of new Set(quietestFirst.flat())) {
    const tokens = tokensIn(entryOf(commit)) + 1;
    // The log has all of a message that is only a subject.
    if (tokens > left || !withoutNoise(commit.message).includes("\n")) continue;
    left -= tokens;
    chosen.add(commit);
  }
  if (chosen.size === 0) return undefined;
  return {
    label: "later-commits.md",
    text: `${paragraphs(heading, ...oldestFirst.filter((commit) => chosen.has(commit)).map(entryOf))}\n`,
    origin: { id: "later-commits", type: "manual", title: "Later commits to the same files" },
  };
}
