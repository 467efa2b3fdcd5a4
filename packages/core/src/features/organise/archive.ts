import { editFrontmatter, keyIn, removeValue, setValue, valueAt } from "@codealmanac/wiki-format/editing";
import { AlmanacError } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import { requireKeyInUse } from "./folder-keys.js";
import type { ArchiveRequest } from "./requests.js";
import { organise } from "./session.js";

export const archivePage = (ports: Ports, { cwd, page, supersededBy, undo }: ArchiveRequest) =>
  organise(ports, cwd, "archive", async ({ project, find, edit, write }) => {
    if (undo && supersededBy !== undefined)
      throw new AlmanacError(
        "usage",
        "a page that is brought back has no successor; ask for one or the other",
      );
    if (!undo)
      await requireKeyInUse(
        ports.repository,
        project,
        ["archived_at"],
        "Mark the page by hand, as that folder does: for example with `status: deprecated`.",
      );
    const { id, path } = await find(page);
    const successor = supersededBy === undefined ? undefined : (await find(supersededBy)).id;
    if (successor === id) throw new AlmanacError("usage", `${id} cannot supersede itself; name another page`);
    const change = undo ? restore : (yaml: string) => archive(yaml, successor);
    return write([edit(path, (text) => editFrontmatter(text, change))]);
  });

function archive(yaml: string, successor: string | undefined): string {
  const date = [keyIn(yaml, "archived_at")];
  const dated = valueAt(yaml, date) ? yaml : setValue(yaml, date, new Date().toISOString().slice(0, 10));
  return successor === undefined ? dated : setValue(dated, [keyIn(dated, "superseded_by")], successor);
}

function restore(yaml: string): string {
  const status = [keyIn(yaml, "status")];
  const active = /^\s*archived\s*$/i.test(String(valueAt(yaml, status)))
    ? setValue(yaml, status, "active")
    : yaml;
  return ["superseded_by", "archived_at"].reduce(
    (text, key) => removeValue(text, [keyIn(text, key)]),
    active,
  );
}
