// Takes out of a history what machines and squashes have put in, since its length passes for an explanation.

import { announcesBump, isBot, subjectOf, withoutTrailers } from "../../model/commit-messages.js";
import type { SurveyedCommit } from "../../ports/survey.js";

const LIST_ITEM = /^[*-] +/;
/** The whole subject of a squashed commit that says nothing of the code. */
const IDLE_SUBJECT =
  /^(?:\w+(?:\([\w-]+\))?: )?(?:(?:fixup!|squash!|wip\b|merge (?:remote-tracking )?branch |apply suggestions? from |address(?:e[ds])? (?:\w+ )?(?:review|comments|feedback)).*|(?:(?:fix(?:e[ds])?|more|small|minor|run|add|update[ds]?|cargo|review|typos?|lint(?:ing)?|fmt|format(?:ting)?|clippy|tests?|ci|build|clean ?up|tweaks?|nits?|oops|again|comments|changes|\d+)\b[ .,!]*)+)$/i;
const SIGNATURE = /^(?:-{5,}|\W*Generated with \[.*|[\w-]+-session(?:-id)?: \S+|#\s*Conflicts:|#\t.*)$/i;
/** Git's own message, or GitHub's or GitLab's, which add only the request's title. */
const PLAIN_MERGE =
  /^Merge (?:pull request #.*(?:\n\n.*)?|(?:(?:remote-tracking )?branch|tag |commit |[0-9a-f]{7,} into ).*(?:(?:\n\n.*)?\n\nSee merge request .*)?)$/;
const UPKEEP_BOT = /^(?:dependabot|renovate|pre-commit-ci)/i;
const RELEASE_SUBJECT = /\b(?:release|changelog|version)\b/i;

/** The message without trailers, tools' signatures, and the idle lines of a squash. */
export function withoutNoise(message: string): string {
  const [subject = "", ...body] = withoutTrailers(message).split(/\r?\n/);
  const isIdle = (line: string) =>
    SIGNATURE.test(line) ||
    (LIST_ITEM.test(line) && line.length < 200 && IDLE_SUBJECT.test(line.replace(LIST_ITEM, "")));
  return [subject, ...body.filter((line) => !isIdle(line.trimEnd()))]
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The message without the subjects that a squash lists, each as a paragraph of its own. */
export const withoutSquashedSubjects = (message: string) =>
  message
    .split("\n\n")
    .filter((paragraph) => !/^\* .*$/.test(paragraph))
    .join("\n\n");

/** Whether it is a bot's bump or release, or a plain merge. The commits that a merge brought in say more, and have patches. */
export function isNoise({ message, files }: SurveyedCommit, author = ""): boolean {
  if (files.length === 0 && PLAIN_MERGE.test(withoutNoise(message))) return true;
  return (
    isBot(author) &&
    (UPKEEP_BOT.test(author) || announcesBump(message) || RELEASE_SUBJECT.test(subjectOf(message)))
  );
}

/** What the commit is about. GitHub puts a pull request's title below the subject of its merge. */
export function headline(message: string): string {
  const [, number, title] = /^Merge pull request (#\d+).*\s+(.+)/.exec(message) ?? [];
  return title ? `${title} (${number})` : subjectOf(message);
}
