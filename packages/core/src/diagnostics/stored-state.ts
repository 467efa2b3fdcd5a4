import type { AlmanacError } from "../model/errors.js";
import type { Ports } from "../ports/ports.js";
import type { GitProject } from "../project/git-project.js";
import { isUnusableState } from "../project/store/damage.js";
import { editsOf } from "../project/store/prune.js";
import { surveyRecords } from "../project/store/records.js";
import { readChoices } from "../workflows/sync/choices.js";
import { requireSettled } from "../write/with-lock.js";

/** Reads back what earlier commands stored. Damage that stops other commands is thrown; a damaged run is returned. */
export async function damagedRuns(ports: Ports, project: GitProject): Promise<AlmanacError[]> {
  await requireSettled(ports, project.tree);
  readChoices(project);
  const { records, unusable } = surveyRecords(project);
  const errors = unusable.map(({ error }) => error);
  for (const record of records) {
    if (record.pruned || ["running", "discarded"].includes(record.run.status)) continue;
    try {
      editsOf(project.tree, record);
    } catch (error) {
      if (!isUnusableState(error)) throw error;
      errors.push(error);
    }
  }
  return errors;
}
