import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { WorkTree } from "@codealmanac/core";

function contentOf(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "latin1") : undefined;
}

function stateOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

/** Whether the repository keeps its refs in tables, and not in a file each. */
export const hasReftable = (commonDir: string) => existsSync(join(commonDir, "reftable"));

/** Differs whenever the clone is deepened or cut. Empty for a whole history. */
export const depthStamp = ({ commonDir }: WorkTree) => stateOf(join(commonDir, "shallow"));

export const isShallow = (tree: WorkTree) => depthStamp(tree) !== "";

/** Differs whenever HEAD's commit or the depth of the clone may have changed. It starts no process. */
export function headStamp({ gitDir, commonDir }: WorkTree): string {
  const head = contentOf(join(gitDir, "HEAD")) ?? "";
  const ref = /^ref: (.+)/.exec(head)?.[1];
  const shallow = stateOf(join(commonDir, "shallow"));
  if (ref === undefined) return head + shallow;
  // Beside a reftable, refs/heads is a file, so no path below it can be asked about.
  const name = Buffer.from(ref, "latin1").toString();
  const loose = hasReftable(commonDir) ? undefined : contentOf(join(commonDir, name));
  if (loose && !loose.startsWith("ref:")) return loose + shallow;
  // The branch is packed, or is in a reftable. Either file is replaced as a whole when a branch moves.
  const stores = [
    join(commonDir, "packed-refs"),
    ...[gitDir, commonDir].map((dir) => join(dir, "reftable/tables.list")),
  ];
  // A branch that only names another is too rare to follow, and gets a stamp that is never repeated.
  return [head, loose && Math.random(), ...stores.map(stateOf), shallow].join("\n");
}
