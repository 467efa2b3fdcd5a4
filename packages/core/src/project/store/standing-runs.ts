import { existsSync } from "node:fs";
import { join } from "node:path";
import { isPagePath } from "@codealmanac/wiki-format/links";
import { wasRefused } from "../../model/outcome.js";
import { digest } from "../files/disk.js";
import { readIfPresent } from "../files/if-present.js";
import type { GitProject } from "../git-project.js";
import type { RunRecord } from "./records.js";

/** A run's pages may be on another branch, or thrown away. What it read is then new to this wiki. */
export function stillStands(project: GitProject, record: RunRecord): boolean {
  if (record.run.status !== "done") return false;
  const edits = (record.landed ?? []).filter(({ path, after }) => after && isPagePath(project, path));
  const stands = ({ path, before }: (typeof edits)[number]) =>
    existsSync(join(project.root, path)) && digest(readIfPresent(join(project.root, path)) ?? "") !== before;
  if (edits.length === 0) return !wasRefused({ ...record.run, changes: [] });
  return edits.some(stands);
}
