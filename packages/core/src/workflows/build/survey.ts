import type { Source } from "../../pipeline/inputs/source.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import { paragraphs } from "../../pipeline/prompts/common.js";
import type { Repository } from "../../ports/repository.js";
import type { Survey } from "../../ports/survey.js";
import { isBelow } from "../../project/files/paths.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { habits, tellingCommits } from "./history.js";
import { documents, outline } from "./tree.js";

/** The project without its wiki, which is no evidence for itself. */
export async function surveyProject(
  repository: Repository,
  project: GitProject,
  signal?: AbortSignal,
): Promise<Survey> {
  const found = await repository
    .survey(project.tree, toTreePath(project, "."), signal)
    .catch((error: unknown) => {
      stopIfCancelled(signal);
      throw error;
    });
  const isCode = (path: string) => !isBelow(project.wikiDir, path);
  return {
    ...found,
    files: found.files.filter(isCode),
    commits: found.commits
      .filter(({ files }) => files.length === 0 || files.some(isCode))
      .map((commit) => ({ ...commit, files: commit.files.filter(isCode) })),
  };
}

const section = (heading: string, lines: string[]) =>
  lines.length > 0 && `## ${heading}\n\n${lines.join("\n")}`;

function history({ files, commits, shallow }: Survey): string {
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

export function surveySources(root: string, survey: Survey): Source[] {
  const { files, filesLeftOut } = survey;
  const rest = filesLeftOut > 0 && `${filesLeftOut} more files were not surveyed.`;
  const texts = {
    tree: paragraphs(`# Files (${files.length})`, outline(files), rest),
    docs: paragraphs("# Documents, the most promising first", documents(root, files)),
    history: history(survey),
  };
  return Object.entries(texts).map(([name, text]) => ({
    label: `survey-${name}.md`,
    text: `${text}\n`,
    origin: { id: `survey-${name}`, type: "manual", title: `Survey of the repository's ${name}` },
  }));
}
