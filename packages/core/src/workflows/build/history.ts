import { announcesBump, givesReason } from "../../model/commit-messages.js";
import { abridged } from "../../model/lists.js";
import { cutToTokens } from "../../model/tokens.js";
import type { SurveyedCommit } from "../../ports/survey.js";
import { headline, withoutNoise, withoutSquashedSubjects } from "./messages.js";
import { shown } from "./tree.js";

const MOST_CHARACTERS = 50_000;
const MOST_MESSAGE_CHARACTERS = 2500;
const MOST_NAMED_FILES = 8;
const MOST_FILES_IN_LOG = 5;
const MOST_HEADLINE_TOKENS = 60;
const MOST_RANKED = 25;
/** A commit with more files is a sweep, which says nothing of how they are related. */
export const MOST_RELATED_FILES = 15;
const FEWEST_TIMES_TOGETHER = 3;

const REVERT = /^(?:revert|back(?:ed)? ?out|roll(?:ed)? ?back)\b|^this reverts commit/im;

export const isRevert = (message: string) => REVERT.test(message);

/** How likely a message is to say why. */
function worth(words: string): number {
  if (announcesBump(words)) return 0;
  return (
    Math.min(withoutSquashedSubjects(words).length, 1000) +
    (isRevert(words) ? 1500 : 0) +
    (givesReason(words) ? 400 : 0)
  );
}

export function entryOf(commit: SurveyedCommit): string {
  const { hash, date, files } = commit;
  const words = withoutNoise(commit.message);
  // Cut between words: half a token would pass the search for secrets.
  const cut = () => `${words.slice(0, MOST_MESSAGE_CHARACTERS).replace(/(?<!\S)\S*$/, "")}[cut short]`;
  const message = words.length > MOST_MESSAGE_CHARACTERS ? cut() : words;
  const named = files.slice(0, MOST_NAMED_FILES).map(shown).join(", ");
  const touched = named && `\nFiles: ${named}${files.length > MOST_NAMED_FILES ? " and more" : ""}`;
  return `commit ${hash.slice(0, 12)} (${date})${touched}\n${message.replace(/^/gm, "    ")}`;
}

/** The commits that say most, as many as fit, in the order given. */
export function tellingCommits(commits: SurveyedCommit[]): string[] {
  let room = MOST_CHARACTERS;
  return commits
    .map((commit, at) => ({ at, text: entryOf(commit), worth: worth(withoutNoise(commit.message)) }))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ text }) => {
      room -= text.length;
      return room >= 0;
    })
    .sort((a, b) => a.at - b.at)
    .map(({ text }) => text);
}

/** A commit in one line, which a search for a word or a path finds. */
export function logLine({ hash, date, message, files }: SurveyedCommit): string {
  const words = cutToTokens(headline(message), MOST_HEADLINE_TOKENS).replace(/\s+/g, " ");
  const named = abridged(files.map(shown), MOST_FILES_IN_LOG).join(", ");
  return `${hash.slice(0, 12)} ${date} ${words}${named && ` | ${named}`}`;
}

/** The files that change most, and the pairs that seldom change apart. Files that are gone do not count. */
export function habits(commits: SurveyedCommit[], present: Set<string>) {
  const sets = commits
    .filter((commit) => commit.files.length <= MOST_RELATED_FILES && !announcesBump(commit.message))
    .map(({ files }) => files.filter((path) => present.has(path)).sort());
  const changes = tally(sets.flat());
  const pairs = tally(
    sets.flatMap((set) => set.flatMap((a, at) => set.slice(at + 1).map((b) => `${a}\0${b}`))),
  );
  const busiest = [...changes]
    .filter(([, times]) => times > 1)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_RANKED)
    .map(([path, times]) => `${shown(path)}: ${times} commits`);
  const together = [...pairs]
    .filter(([, times]) => times >= FEWEST_TIMES_TOGETHER)
    .map(([key, times]) => {
      const paths = key.split("\0");
      const either = paths.reduce((sum, path) => sum + (changes.get(path) ?? 0), -times);
      return { paths, times, either };
    })
    // Weighed by share, or a changelog would be every file's closest partner.
    .sort((a, b) => b.times ** 2 / b.either - a.times ** 2 / a.either)
    .slice(0, MOST_RANKED)
    .map(
      ({ paths, times, either }) => `${paths.map(shown).join(" and ")}: ${times} of their ${either} commits`,
    );
  return { busiest, together };
}

function tally(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
