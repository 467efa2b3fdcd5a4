import { AlmanacError } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import { viewTree } from "../../project/files/tree-view.js";
import {
  type GitProject,
  ignoredIn,
  locateGitProject,
  toProjectPath,
  toTreePath,
} from "../../project/git-project.js";
import { namesOf, openWiki } from "../../read/open.js";
import { changedCode } from "./changed.js";
import { createDater } from "./dating.js";
import { goneFiles, goneIdentifiers } from "./gone.js";
import type { DatedPage, StalePage } from "./model.js";
import { findOrigins } from "./origins.js";
import { indexByPath, type Past, uncommittedMoves } from "./past.js";
import { createTimeline } from "./timeline.js";
import { verdicts } from "./verdicts.js";

export type { StalePage };

export interface StaleRequest {
  cwd: string;
  /** Keep to what has changed since HEAD left this revision. */
  base?: string;
  /** Reject in a shallow clone, where the answer would be blind. */
  check?: boolean;
  /** Only the pages at these paths, from the project root. */
  pages?: string[];
}

export const stalePages = (ports: Ports, request: StaleRequest) => findStale(ports, request);

/** The pages that the code has left behind, worst first. Archived pages are left out. */
export async function findStale(
  ports: Ports,
  request: StaleRequest & { withDiffs?: boolean },
): Promise<StalePage[]> {
  const { repository, index } = ports;
  const { history } = repository;
  const project = await locateGitProject(repository, request.cwd);
  const { tree } = project;
  const wiki = await openWiki(repository, request.cwd);
  const [{ commits, shallow }, dirty, pages] = await Promise.all([
    history.commits(tree),
    repository.uncommitted(tree, "."),
    index.read(wiki, (view) =>
      (request.pages ?? [...wiki.stamps.keys()]).flatMap((path) => view.page(path) ?? []),
    ),
  ]);
  if (shallow) refuseOrWarn(ports, request);
  if (commits.length === 0) return [];
  const base = request.base === undefined ? undefined : await history.mergeBase(tree, request.base);

  const ids = commits.map(({ id }) => id);
  const timeline = createTimeline(commits);
  const moved = await uncommittedMoves(repository, tree, dirty);
  const live = pages.filter(({ archived }) => !archived);
  const origins = await findOrigins(repository, project, ids, live, moved);
  const dater = createDater(timeline, namesOf(wiki), toTreePath(project, "."));
  const dated = live.map((page) => dater.date(page, origins.get(page.path) ?? new Map()));

  const baselines = dater.all().sort((a, b) => a.time - b.time);
  const changes = await history.changes(
    tree,
    ids.filter((id) => baselines.some((each) => timeline.isNews(id, each))),
  );
  const past: Past = {
    repository,
    tree,
    timeline,
    changes,
    byPath: indexByPath(changes),
    dirty: new Set(dirty),
    moved,
    base,
  };
  const { missing, unusable } = await absentCitations(ports, project, dated);
  const withDiffs = request.withDiffs ?? false;
  return verdicts(project, [
    ...goneFiles(past, dated, missing),
    ...(await goneIdentifiers(past, dated, withDiffs)),
    ...(await changedCode(past, dated, unusable, withDiffs)),
  ]);
}

function refuseOrWarn({ onWarning }: Ports, { check }: StaleRequest): void {
  const message = "this is a shallow clone, so changes made before its oldest commit cannot be seen";
  const hint = "Fetch the history with `git fetch --unshallow`, or set `fetch-depth: 0` in actions/checkout.";
  if (check) throw new AlmanacError("shallow-clone", message, { hint });
  onWarning?.({ code: "shallow-clone", message: `${message}. ${hint}` });
}

/** From the top of the work tree. An ignored file is absent from any fresh clone, so it is never `missing`. */
async function absentCitations({ repository }: Ports, project: GitProject, pages: DatedPage[]) {
  const cited = new Set(pages.flatMap(({ citations }) => citations.map(({ path }) => path)));
  const byRootPath = new Map(
    [...cited].map((path) => [toProjectPath(project, path) + (path.endsWith("/") ? "/" : ""), path]),
  );
  const faults = await viewTree(repository, project, new Map()).faults(byRootPath.keys());
  const absent = [...faults.keys()].filter((path) => faults.get(path) === "missing");
  const ignored = await ignoredIn(repository, project, absent);
  const inTree = (paths: string[]) => new Set(paths.map((path) => byRootPath.get(path) ?? path));
  return {
    missing: inTree(absent.filter((path) => !ignored.has(path))),
    unusable: inTree([...faults.keys()]),
  };
}
