import { existsSync } from "node:fs";
import { join } from "node:path";
import { isForeign, topicsPath } from "@codealmanac/wiki-format/links";
import { readTopics, type Topics } from "@codealmanac/wiki-format/topics";
import { type Finding, findingsOf } from "../../check/findings.js";
import type { WikiMark } from "../../model/multi-wiki.js";
import type { Ports } from "../../ports/ports.js";
import type { Repository } from "../../ports/repository.js";
import { readTarget } from "../../project/files/target.js";
import { type TreeView, viewTree } from "../../project/files/tree-view.js";
import { ignoredIn } from "../../project/git-project.js";
import { isNotePath } from "../../project/notes.js";
import type { Project } from "../../project/project.js";
import { retirementsIn } from "../../read/decisions/retirements.js";
import { namesOf, openWiki, pageTextIn, warnIfEmpty } from "../../read/open.js";
import { linkFindings } from "./links.js";
import { skippedFindings } from "./skipped.js";

export interface HealthReport {
  pages: number;
  /** By file, then by line. */
  findings: (Finding & { line: number } & Pick<WikiMark, "wiki">)[];
}

export async function health(ports: Ports, { cwd }: { cwd: string }): Promise<HealthReport> {
  const { repository, index } = ports;
  const wiki = await openWiki(ports, cwd);
  warnIfEmpty(ports, wiki);
  const { project } = wiki;
  const { pages, among, retired } = await index.read(wiki, (view) => {
    const outlines = view.outlines();
    // Nothing should link to a note, since it will be removed.
    const among = linkFindings(project, outlines, namesOf(wiki), view).filter(
      ({ code, path }) => code !== "orphan" || !isNotePath(project, path),
    );
    return { pages: outlines, among, retired: retirementsIn(wiki, view) };
  });
  const tree = forAnyClone(repository, project, viewTree(repository, project, new Map()));
  const own = await findingsOf({
    layout: project,
    paths: wiki.stamps.keys(),
    pages,
    topics: topicsOf(project),
    tree,
    isRetired: retired.has,
    textAt: pageTextIn(wiki),
  });
  const skipped = existsSync(join(project.root, project.pagesDir)) ? skippedFindings(wiki) : [];
  const findings = [...own, ...among, ...skipped]
    .map((finding) => ({ ...finding, line: finding.line ?? 1 }))
    .sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  return { pages: pages.length, findings };
}

function topicsOf(project: Project): Topics {
  // A file of that name in someone else's folder is not ours.
  if (isForeign(project)) return readTopics();
  const bytes = readTarget(project.root, topicsPath(project));
  if (bytes !== "blocked") return readTopics(bytes);
  return { ...readTopics(), problems: [{ message: "it is not an ordinary file, so it is not read" }] };
}

/** An ignored file is absent from a fresh clone, and a wiki must get the same verdict in CI as at home. */
function forAnyClone(repository: Repository, project: Project, view: TreeView): TreeView {
  const { tree } = project;
  if (!tree) return view;
  return {
    ...view,
    async faults(paths) {
      const faults = await view.faults(paths);
      // A page that is missing is a broken link, even where a rule would ignore its name.
      const missing = [...faults.keys()].filter(
        (path) => faults.get(path) === "missing" && !path.startsWith(`${project.wikiDir}/`),
      );
      const ignored = await ignoredIn(repository, { ...project, tree }, missing);
      for (const path of ignored) faults.set(path, "ignored");
      return faults;
    },
  };
}
