import { type GitProject, toProjectPath, toTreePath } from "../../project/git-project.js";
import { groupBy } from "./changed.js";
import type { Evidence, StalePage, StaleReason } from "./model.js";

const KINDS = ["file-gone", "identifier-gone", "code-changed"];

/** One entry for each page, and one reason for each target, the gravest first. */
export function verdicts(project: GitProject, evidence: Evidence[]): StalePage[] {
  const pages = [...groupBy(evidence, ({ page }) => page.path).values()].map((own) => {
    const gone = new Set(own.filter(({ kind }) => kind === "identifier-gone").map(({ target }) => target));
    // The removal of a name is a change too, but saying it once is enough.
    const isEcho = ({ identifiers = [] }: Evidence) =>
      identifiers.length > 0 && identifiers.every((name) => gone.has(name));
    const reasons = [
      ...groupBy(
        own.filter((each) => !isEcho(each)),
        ({ kind, target }) => `${kind} ${target}`,
      ).values(),
    ]
      .map(combined)
      .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.weight - a.weight);
    const broken = reasons.filter(({ kind }) => kind !== "code-changed").length;
    return {
      page: own[0].page,
      reasons,
      broken,
      weight: reasons.reduce((sum, { weight }) => sum + weight, 0),
    };
  });
  return pages
    .sort((a, b) => b.broken - a.broken || b.weight - a.weight || (a.page.id < b.page.id ? -1 : 1))
    .map(({ page: { id, path }, reasons, broken }) => ({
      id,
      level: broken > 0 ? "broken" : "suspect",
      path,
      repositoryPath: toTreePath(project, path),
      reasons: reasons.map((reason) => described(project, reason)),
    }));
}

function combined(alike: [Evidence, ...Evidence[]]): Evidence {
  const [first] = alike;
  if (first.kind !== "code-changed") return first;
  const diffs = new Set(alike.flatMap(({ diff }) => diff ?? []));
  return {
    ...first,
    weight: Math.max(...alike.map(({ weight }) => weight)),
    identifiers: [...new Set(alike.flatMap(({ identifiers = [] }) => identifiers))],
    diff: diffs.size > 0 ? [...diffs].slice(0, 2).join("\n") : undefined,
  };
}

function described(project: GitProject, { page: _, weight: __, ...found }: Evidence): StaleReason {
  const local = (path: string) => toProjectPath(project, path) + (path.endsWith("/") ? "/" : "");
  const { kind, commit, identifiers = [] } = found;
  const target = kind === "identifier-gone" ? found.target : local(found.target);
  const [file, renamedTo] = [found.file, found.renamedTo].map((path) => path && local(path));
  const when = commit ? ` in ${commit.slice(0, 7)}` : "";
  const around =
    identifiers.length > 0 ? `around ${identifiers.slice(0, 6).join(", ")}` : "in the cited lines";
  const message = {
    "file-gone": renamedTo
      ? `${target} was renamed to ${renamedTo}${when}`
      : `${target} is gone${commit ? `, since ${commit.slice(0, 7)}` : ""}`,
    "identifier-gone": `${target} is nowhere in the code; it left ${file}${when}`,
    "code-changed": `${target} changed${when}, ${around}`,
  }[kind];
  return { ...found, target, file, renamedTo, message };
}
