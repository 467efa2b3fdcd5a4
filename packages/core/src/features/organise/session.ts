import { namesMarkdown } from "@codealmanac/wiki-format/links";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Warning } from "../../model/diagnostic.js";
import { changeOf, type Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import type { PageSummary } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { sameBytes } from "../../project/files/disk.js";
import { readTarget } from "../../project/files/target.js";
import {
  type GitProject,
  locateWritableGitProject,
  requireTrackableWiki,
} from "../../project/git-project.js";
import { isIncluded, refuseIncluded } from "../../project/included/read-only.js";
import { findPage } from "../../read/find-page.js";
import { openWiki } from "../../read/open.js";
import { createWikiReader } from "../../read/reader.js";
import { editFile } from "../../write/edit-file.js";
import { withLock } from "../../write/with-lock.js";
import { withOwnership, writeEdits } from "../../write/write.js";
import type { Organised } from "./requests.js";

/** The wiki, while we hold the lock. */
export interface OrganiseSession {
  project: GitProject;
  pages: PageSummary[];
  find(name: string): Promise<PageSummary>;
  /** Plans a change to a file's text. A file that is missing counts as empty. */
  edit(path: string, change: (text: string) => string): Edit;
  /** The same for many files, of which a link or a binary file is passed over with a warning. */
  editEach(paths: string[], change: (text: string, path: string) => string): Edit[];
  /** `paths` less the included pages, which are only read. Each of those that needs the change gets a warning. */
  withoutIncluded(paths: string[], change: (text: string, path: string) => string): string[];
  /** Makes all of the edits that change something, or none. */
  write(edits: Edit[]): Promise<Organised>;
}

export async function organise(
  ports: Ports,
  cwd: string,
  purpose: string,
  work: (session: OrganiseSession) => Promise<Organised>,
): Promise<Organised> {
  const { repository } = ports;
  const project = await locateWritableGitProject(ports, cwd);
  const warnings: Warning[] = [];

  function edit(path: string, change: (text: string) => string): Edit {
    refuseIncluded(project, [path]);
    const before = readTarget(project.root, path);
    if (before !== "blocked") {
      const after = editFile(path, before ?? Buffer.alloc(0), change);
      return { path, before, after: before || after.length > 0 ? after : undefined };
    }
    throw new AlmanacError("cannot-edit", `${path} is a symbolic link or a folder, so nothing was changed`, {
      hint: "Make it a plain file, or make this change by hand.",
      paths: [path],
    });
  }

  function editEach(paths: string[], change: (text: string, path: string) => string): Edit[] {
    refuseIncluded(project, paths);
    return paths.flatMap((path) => {
      const before = readTarget(project.root, path);
      if (before === undefined) return [];
      if (before !== "blocked" && decodeText(before))
        return { path, before, after: editFile(path, before, (text) => change(text, path)) };
      const what = before === "blocked" ? "a symbolic link" : "not text";
      warnings.push({ code: "page-skipped", message: `${path} is ${what}, so it was left as it is` });
      return [];
    });
  }

  function withoutIncluded(paths: string[], change: (text: string, path: string) => string): string[] {
    for (const path of paths.filter((each) => isIncluded(project, each))) {
      const bytes = readTarget(project.root, path);
      const text = bytes && bytes !== "blocked" ? decodeText(bytes)?.text : undefined;
      if (text === undefined || change(text, path) === text) continue;
      const message = `${path} is included, so it was left as it is; make the change there by hand`;
      warnings.push({ code: "page-skipped", message });
    }
    return paths.filter((path) => !isIncluded(project, path));
  }

  async function write(planned: Edit[]): Promise<Organised> {
    const edits = planned.filter(({ before, after }) => !sameBytes(before, after));
    if (edits.length > 0)
      warnings.push(
        ...(await writeEdits(repository, project, await withOwnership(repository, project, edits))),
      );
    return { changes: edits.map(changeOf), warnings };
  }

  await requireTrackableWiki(repository, project);
  return withLock(ports, project.tree, { purpose }, async () => {
    const pages = await createWikiReader(ports).list({ cwd });
    async function find(name: string): Promise<PageSummary> {
      const path = findPage(await openWiki(ports, cwd), cwd, name);
      const page = pages.find((each) => each.path === path);
      const twins = pages.filter(({ id }) => id === page?.id).map((each) => each.path);
      if (twins.length > 1 && !namesMarkdown(name)) {
        throw new AlmanacError("page-not-found", `${twins.length} pages have the id "${page?.id}"`, {
          hint: "Name one by its path.",
          paths: twins,
        });
      }
      if (page) return page;
      throw new AlmanacError("conflict", `${path} appeared just now`, { hint: "Try again." });
    }
    return work({ project, pages, find, edit, editEach, withoutIncluded, write });
  });
}
