import type { Warning } from "../../model/diagnostic.js";
import type { Source } from "../../pipeline/inputs/source.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import { paragraphs } from "../../pipeline/prompts/common.js";
import type { Repository } from "../../ports/repository.js";
import type { Survey, SurveyedCommit } from "../../ports/survey.js";
import { belongsToWiki } from "../../project/files/wiki-files.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { habits, logLine, tellingCommits } from "./history.js";
import { isNoise } from "./messages.js";
import { documents, outline } from "./tree.js";

const SHALLOW = {
  code: "shallow-history",
  message:
    "this clone is shallow, so the agent saw little of the history; get it all with: git fetch --unshallow",
};

export const LOG_LABEL = "survey-log.md";

export interface ProjectSurvey extends Survey {
  /** The commits without plain merges, and without bots' bumps and releases. */
  meaningful: SurveyedCommit[];
}

/** The project without its wiki, which is no evidence for itself. */
export async function surveyProject(
  repository: Repository,
  project: GitProject,
  signal?: AbortSignal,
): Promise<ProjectSurvey> {
  const found = await repository
    .survey(project.tree, toTreePath(project, "."), signal)
    .catch((error: unknown) => {
      stopIfCancelled(signal);
      throw error;
    });
  const isCode = (path: string) => !belongsToWiki(project, path);
  const commits = found.commits
    .filter(({ files }) => files.length === 0 || files.some(isCode))
    .map((commit) => ({ ...commit, files: commit.files.filter(isCode) }));
  const hashes = commits.map(({ hash }) => hash);
  const authors = new Map(
    (await repository.log?.messages(project.tree, hashes))?.map(({ id, author }) => [id, author]),
  );
  const meaningful = commits.filter((commit) => !isNoise(commit, authors.get(commit.hash)));
  return { ...found, files: found.files.filter(isCode), commits, meaningful };
}

export function historyWarnings({ shallow, hasOlderCommits, commits }: Survey): Warning[] {
  const message = `the history is too long to survey whole, so the agent saw no commit before ${commits.at(-1)?.date}`;
  return [...(shallow ? [SHALLOW] : []), ...(hasOlderCommits ? [{ code: "history-cut", message }] : [])];
}

const section = (heading: string, lines: string[]) =>
  lines.length > 0 && `## ${heading}\n\n${lines.join("\n")}`;

function history({ files, meaningful: commits, shallow }: ProjectSurvey): string {
  if (commits.length === 0) return "# History\n\nThere are no commits yet.";
  const telling = tellingCommits(commits);
  const { busiest, together } = habits(commits, new Set(files));
  return paragraphs(
    "# History",
    shallow && "This is a shallow clone: the oldest commit here is not where the project began.",
    section("Files that change most", busiest),
    section("Files that change together", together),
    `## Commits, newest first: the ${telling.length} that say most, of the latest ${commits.length}`,
    ...telling,
  );
}

const log = ({ meaningful, shallow, hasOlderCommits }: ProjectSurvey) =>
  paragraphs(
    `# Log of ${meaningful.length} commits, newest first`,
    "Each line has a commit's hash, day and subject, and its first few files. Plain merges and bots' bumps are left out.",
    (shallow || hasOlderCommits) && "This log is cut: the project has older commits than the last one here.",
    meaningful.map(logLine).join("\n"),
  );

export function surveySources(root: string, survey: ProjectSurvey): Source[] {
  const { files, filesLeftOut } = survey;
  const rest = filesLeftOut > 0 && `${filesLeftOut} more files were not surveyed.`;
  const texts = {
    tree: paragraphs(`# Files (${files.length})`, outline(files), rest),
    docs: paragraphs("# Documents, the most promising first", documents(root, files)),
    history: history(survey),
    log: log(survey),
  };
  return Object.entries(texts).map(([name, text]) => ({
    label: `survey-${name}.md`,
    text: `${text}\n`,
    origin: { id: `survey-${name}`, type: "manual", title: `Survey of the repository's ${name}` },
  }));
}
