// What a commit's message tells without a model.

const TRAILER = /^(?:[\w-]+-by|change-id|cc):.*$\n?/gim;
const REASON =
  /\b(?:because|otherwise|instead|so that|workaround|regression|deadlock|race|must|turned out)\b/i;
const BUMP =
  /^(?:\w+\((?:deps[\w-]*|release)\)|(?:\w+(?:\([\w-]+\))?: )?(?:bump |update dependenc|(?:prepare )?release:? v?\d|version packages|v?\d+\.\d+\.\d+\S*$))/i;
const PULL_REQUEST = /^Merge pull request #(\d+)|\(#(\d+)\)$/;

export const subjectOf = (message: string) => message.split(/[\r\n]/, 1)[0]?.trim() ?? "";

/** Trailers name people, and would make a bare message look long. */
export const withoutTrailers = (message: string) => message.replace(TRAILER, "").trim();

export const givesReason = (message: string) => REASON.test(message);

/** Whether the subject announces a release, or new versions of dependencies. */
export const announcesBump = (message: string) => BUMP.test(subjectOf(message));

export const isBot = (author: string) => author.endsWith("[bot]");

/** The pull request that GitHub names in the subject of a merge or a squash. */
export function pullRequestOf(message: string): string | undefined {
  const [, merged, squashed] = PULL_REQUEST.exec(subjectOf(message)) ?? [];
  return merged ?? squashed;
}
