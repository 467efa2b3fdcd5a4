import { parsePage } from "@codealmanac/wiki-format";
import { isPagePath } from "@codealmanac/wiki-format/links";
import type { Problem, Warning } from "../../model/diagnostic.js";
import type { Edit } from "../../model/edit.js";
import type { WorkflowSession } from "../../pipeline/workflow.js";
import type { SurveyedCommit } from "../../ports/survey.js";

/** The pages in the copy that the wiki did not have. */
export const newPages = ({ briefing, baseline, wiki }: WorkflowSession) =>
  new Map([...wiki()].filter(([path]) => isPagePath(briefing.project, path) && !baseline.has(path)));

/** A build only adds, and adds no more than `most` pages. */
export function buildProblems(session: WorkflowSession, edits: Edit[], most: number): Problem[] {
  const problems = edits
    .filter(({ before }) => before)
    .map(({ path }) => ({
      code: "page-exists",
      path,
      message:
        "this was here before the build, which may not change or delete it; put it back exactly as it was",
    }));
  const added = newPages(session).size;
  if (added <= most) return problems;
  const message = `there are ${added} new pages, and the limit is ${most}; take back the least useful`;
  return [...problems, { code: "too-many-pages", path: session.briefing.project.pagesDir, message }];
}

/** Only a warning, since a document may rightly lead to a commit that is older than the survey. */
export function unknownCommits(session: WorkflowSession, commits: SurveyedCommit[]): Warning[] {
  const isKnown = (cited = "") => cited.length >= 7 && commits.some(({ hash }) => hash.startsWith(cited));
  return [...newPages(session)].flatMap(([path, bytes]) =>
    parsePage(session.briefing.project, path, bytes)
      .sources.filter(({ type, target }) => type === "commit" && !isKnown(target))
      .map(({ id, target }) => ({
        code: "unknown-commit",
        message: `${path} cites ${target ?? id}, which is not among the commits surveyed; check what rests on it`,
      })),
  );
}
