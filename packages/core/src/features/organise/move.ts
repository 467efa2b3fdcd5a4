import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
import type { Ports } from "../../ports/ports.js";
import { refuseIncluded } from "../../project/included/read-only.js";
import { noteOurs } from "../../project/store/written-files.js";
import { readWikiContents } from "../../read/wiki-contents.js";
import { withOwnership } from "../../write/write.js";
import { destinationOf, requireFree } from "./destination.js";
import { relink } from "./relink.js";
import { createRepoint, type PageMove } from "./repoint.js";
import type { MoveRequest } from "./requests.js";
import { organise } from "./session.js";

export const movePage = (ports: Ports, request: MoveRequest) =>
  organise(ports, request.cwd, "mv", async (session) => {
    const { project, pages, find, edit, editEach, withoutIncluded, write } = session;
    const from = (await find(request.page)).path;
    refuseIncluded(project, [from]);
    const to = destinationOf(project, request.cwd, from, request.to);
    if (to === from) return write([]);
    await requireFree(ports.repository, session, from, to);

    const paths = pages.map(({ path }) => path);
    const repoint = createRepoint(project, paths, { from, to });
    const change = (text: string, holder: string) => relink(project, text, holder, { from, to }, repoint);
    const own = edit(from, (text) => change(text, from));
    // A bundle's indexes, and our own README, link to pages and are none.
    const besides = isForeign(project)
      ? (await readWikiContents(ports.repository, project)).keys()
      : [`${project.wikiDir}/README.md`];
    const holders = new Set([...paths, ...besides].filter((path) => path !== from));
    const others = editEach(withoutIncluded([...holders], change), change);
    // The user's uncommitted work is still theirs under the new name.
    const [owned] = await withOwnership(ports.repository, project, [own]);
    const added = { path: to, after: own.after, theirs: owned?.theirs };
    if (!existsSync(join(project.root, to)))
      return write([added, { path: from, before: own.before }, ...others]);

    // The name is free, yet something answers to it: this disk ignores case, and both names are one file.
    // Adding one and deleting the other would lose the page.
    const { changes, warnings } = await write([own, ...others]);
    respell(project.root, { from, to });
    if (!added.theirs) noteOurs(project, [added]);
    const renamed = [{ path: to, kind: "added" } as const, { path: from, kind: "deleted" } as const];
    return { changes: [...renamed, ...changes.filter(({ path }) => path !== from)], warnings };
  });

function respell(root: string, { from, to }: PageMove): void {
  const [old, wanted] = [from.split("/"), to.split("/")];
  for (const [at, name] of wanted.entries()) {
    const dir = join(root, ...wanted.slice(0, at));
    if (name !== old[at]) renameSync(join(dir, old[at] ?? name), join(dir, name));
  }
}
