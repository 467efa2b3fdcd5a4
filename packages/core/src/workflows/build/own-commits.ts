import { identifiersIn } from "@codealmanac/staleness/names";
import { subjectOf } from "../../model/commit-messages.js";
import { tokensIn } from "../../model/tokens.js";
import { commitText, type ReadCommit } from "../../pipeline/commits/commit-text.js";
import type { WikiInterest } from "../../pipeline/commits/cut-patch.js";
import { readCommits } from "../../pipeline/commits/read-commits.js";
import type { Source } from "../../pipeline/inputs/source.js";
import type { BuiltInSession } from "../../pipeline/workflow.js";
import type { Repository } from "../../ports/repository.js";
import type { SurveyedCommit } from "../../ports/survey.js";
import { toTreePath } from "../../project/git-project.js";
import { isRevert } from "./history.js";
import { laterCommits } from "./later-commits.js";
import { headline, withoutNoise } from "./messages.js";
import type { PlannedPage } from "./plan.js";
import type { ProjectSurvey } from "./survey.js";

/** What a commit's line in the prompt's index takes. */
const INDEX_TOKENS = 80;
/** Less would not hold a subject. */
const FEWEST_TOKENS = 150;
const MOST_LATER_TOKENS = 8000;

/** A commit as a writer gets it. */
interface OwnCommit {
  source: Source;
  hash: string;
  subject: string;
  isCut: boolean;
}

/** All of the history that a writer gets, apart from the log. */
export interface WriterHistory {
  commits: OwnCommit[];
  later?: Source;
}

export async function historyFor(
  repository: Repository,
  session: BuiltInSession,
  { pages, survey, room }: { pages: PlannedPage[]; survey: ProjectSurvey; room: number },
): Promise<WriterHistory> {
  const named = namedBy(pages, survey.commits);
  const most = Math.min(MOST_LATER_TOKENS, room / 5);
  const found = laterCommits(new Set(named.map(({ hash }) => hash)), survey.meaningful, most);
  const later = found && { ...found, text: await session.redact(found.text) };
  const left = room - tokensIn(later?.text ?? "");
  return { commits: await ownCommits(repository, session, { pages, named, room: left }), later };
}

const undoes = ({ message }: SurveyedCommit, earlier: SurveyedCommit) =>
  (message.includes(earlier.hash.slice(0, 7)) || message.includes(`"${subjectOf(earlier.message)}"`)) &&
  isRevert(message);

/** The commits that these pages of the plan name, with the other half of each revert, oldest first. */
function namedBy(pages: PlannedPage[], commits: SurveyedCommit[]): SurveyedCommit[] {
  const words = pages.flatMap(({ covers, evidence }) => [covers, ...evidence]).join("\n");
  const hashes = words.toLowerCase().match(/\b[0-9a-f]{7,64}\b/g) ?? [];
  const named = commits.filter(({ hash }) => hashes.some((start) => hash.startsWith(start)));
  return commits
    .filter((commit) => named.some((own) => own === commit || undoes(commit, own) || undoes(own, commit)))
    .reverse();
}

/** The commits of a batch of pages, in at most `room` tokens. Small ones stay whole, and large ones share the rest. */
async function ownCommits(
  repository: Repository,
  session: BuiltInSession,
  { pages, named, room }: { pages: PlannedPage[]; named: SurveyedCommit[]; room: number },
): Promise<OwnCommit[]> {
  const { project } = session.briefing;
  const read = new Map<string, ReadCommit>();
  const wanted = {
    ids: named.map(({ hash }) => hash),
    dir: toTreePath(project, "."),
    signal: session.signal,
  };
  await readCommits(repository, project, wanted, (commit) => read.set(commit.id, commit));

  const interest = interestOfPlan(pages);
  const sized = named.map((surveyed, at) => {
    const found = read.get(surveyed.hash) ?? withoutPatches(surveyed);
    const commit = { ...found, message: withoutNoise(found.message), time: Date.parse(surveyed.date) / 1000 };
    const size = commit.files.reduce(
      (sum, file) => sum + ("patch" in file ? file.patch.length : 0),
      commit.message.length,
    );
    return { at, commit, size };
  });
  const own: OwnCommit[] = [];
  let left = room;
  for (const [done, { at, commit }] of sized.sort((a, b) => a.size - b.size).entries()) {
    const share = Math.max(FEWEST_TOKENS, Math.floor(left / (sized.length - done)) - INDEX_TOKENS);
    const { text, isCut } = commitText(commit, share, interest, share);
    left -= tokensIn(text) + INDEX_TOKENS;
    const hash = commit.id.slice(0, 12);
    const origin = { id: `commit-${hash.slice(0, 7)}`, type: "commit", commit: commit.id };
    const source = { label: `commit ${hash}`, text: await session.redact(text), origin };
    own[at] = { source, hash, subject: headline(commit.message), isCut };
  }
  return own;
}

const withoutPatches = ({ hash, message, files }: SurveyedCommit): ReadCommit => ({
  id: hash,
  message,
  files: files.map((path) => ({ path, omitted: "no patch is at hand" })),
  dropped: [],
});

/** There is no wiki yet, so the plan says which parts of a large patch matter. */
function interestOfPlan(pages: PlannedPage[]): WikiInterest {
  const evidence = pages.flatMap((page) => page.evidence);
  return {
    cites: (path) => evidence.some((entry) => entry.includes(path)),
    names: new Set(pages.flatMap(({ covers }) => identifiersIn(covers).map(({ name }) => name))),
  };
}
