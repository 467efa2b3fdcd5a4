// The agent's copy has no history, so it is handed the changes behind the doubts, and the messages that explain
// them. Both are sources, so that they are redacted: history holds secrets that the code no longer does.
import type { Checkout, Doubt, Judgement } from "@codealmanac/staleness";
import { MOST_FILE_BYTES, readCodeFile } from "@codealmanac/staleness/names";
import { groupBy, shortList } from "../../model/lists.js";
import { type Source, sourceId } from "../../pipeline/inputs/source.js";
import { type GitProject, toProjectPath } from "../../project/git-project.js";
import { createExcerpter } from "./excerpt.js";

const MOST_CHANGES_OF_A_PAGE = 30;
const MOST_DIFF_CHARACTERS = 40_000;
const MOST_MESSAGE_CHARACTERS = 20_000;
const MOST_FILES_OF_A_COMMIT = 40;
/** Once a run has compared files for this long, the remaining changes are excerpted roughly. */
const MOST_COMPARING_MS = 10_000;

export const COMMITS_LABEL = "commits.txt";
export const diffLabelOf = (page: string) => `${page}.diff`;
export const shortCommit = (commit: string) => commit.slice(0, 12);

/** `doubts` are those to explain, the gravest first. */
export async function historySources(
  project: GitProject,
  checkout: Checkout,
  pages: Pick<Judgement, "document" | "doubts">[],
): Promise<Source[]> {
  const hunks = await hunksOf(
    checkout,
    pages.flatMap(({ doubts }) => changesOf(doubts).flat()),
  );
  const diffs = pages.flatMap(({ document, doubts }) => {
    const texts = changesOf(doubts).flatMap((alike) => {
      const own = [...new Set(alike.flatMap((doubt) => hunks.get(doubt) ?? []))];
      return own.length > 0 ? [headingOf(project, alike), ...own].join("\n") : [];
    });
    return sourceOf(diffLabelOf(document.page.path), cutAtLine(texts.join("\n\n"), MOST_DIFF_CHARACTERS));
  });
  const commits = [...new Set(pages.flatMap(({ doubts }) => doubts.flatMap(({ commit }) => commit ?? [])))];
  return [...diffs, ...sourceOf(COMMITS_LABEL, await commitsText(project, checkout, commits))];
}

/** Many messages say little. A commit's other files then lead to what replaced the code, or to a document on it. */
async function commitsText(project: GitProject, checkout: Checkout, commits: string[]): Promise<string> {
  if (commits.length === 0) return "";
  const [messages, changes] = await Promise.all([checkout.messages(commits), checkout.changes(commits, {})]);
  const texts = commits.map((commit) => {
    const files = changes
      .filter((change) => change.commit === commit)
      .map(
        ({ path, before, after }) =>
          toProjectPath(project, path) + (!before ? " (added)" : after ? "" : " (deleted)"),
      );
    const message = cutAtLine(messages.get(commit)?.trim() ?? "", MOST_MESSAGE_CHARACTERS);
    return `=== commit ${shortCommit(commit)}\n${message}\n\nFiles: ${shortList(files, MOST_FILES_OF_A_COMMIT)}`;
  });
  return texts.join("\n\n");
}

const sourceOf = (label: string, text: string): Source[] =>
  text === ""
    ? []
    : [
        {
          label,
          text: `${text}\n`,
          origin: { id: sourceId("history", label), type: "manual", title: label },
        },
      ];

/** Half of a token would not be known for a secret. */
const cutAtLine = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, text.lastIndexOf("\n", most) + 1)}[The rest is left out.]` : text;

/** The doubts that have a diff, grouped by their change. */
function byChange(doubts: Doubt[]): Doubt[][] {
  const withDiff = doubts.filter(({ before }) => before);
  return [...groupBy(withDiff, ({ before, commit, file }) => `${before} ${commit} ${file}`).values()];
}

const changesOf = (doubts: Doubt[]) => byChange(doubts).slice(0, MOST_CHANGES_OF_A_PAGE);

function headingOf(project: GitProject, alike: Doubt[]): string {
  const { file = "", commit } = alike[0] ?? {};
  const path = toProjectPath(project, file);
  const lines = [...new Set(alike.map(({ line }) => line))].sort((a, b) => a - b).join(", ");
  const change = commit ? `commit ${shortCommit(commit)}` : "not committed";
  return `=== ${change}, for the page's line ${lines}\n--- a/${path}\n+++ b/${path}`;
}

/** Only one change's two versions are held at a time. */
async function hunksOf(checkout: Checkout, doubts: Doubt[]): Promise<Map<Doubt, string[]>> {
  const hunks = new Map<Doubt, string[]>();
  const deadline = Date.now() + MOST_COMPARING_MS;
  for (const alike of byChange(doubts)) {
    const { before = "", after, commit, file = "" } = alike[0] ?? {};
    const texts = new Map<string | undefined, string>();
    await checkout.read([before, after ?? []].flat(), MOST_FILE_BYTES, (blob, bytes) =>
      texts.set(blob, bytes.toString()),
    );
    const now = commit ? texts.get(after) : readCodeFile(checkout.top, file)?.toString();
    // Without its new version, a file that has only grown too large would read as deleted.
    if (!texts.has(before) || (after && now === undefined)) continue;
    const excerpt = createExcerpter(texts.get(before) ?? "", now ?? "", { roughly: Date.now() > deadline });
    for (const doubt of alike) hunks.set(doubt, excerpt(doubt));
  }
  return hunks;
}
