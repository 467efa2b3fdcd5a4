import { realpathSync } from "node:fs";
import { join } from "node:path";
import { AlmanacError } from "../model/errors.js";
import { ifPresent } from "./files/if-present.js";
import { relativeTo, staysInside } from "./files/paths.js";
import { userCacheDir } from "./state-folders.js";

/** Holds the id of the process whose run started this one, directly or not. */
export const RUN_VARIABLE = "CODEALMANAC_RUN";

/** Whether this process was started by a run, or works in the private copy of one. */
export function isInsideRun(root: string): boolean {
  const parent = process.env[RUN_VARIABLE];
  const copies = ifPresent(() => realpathSync.native(join(userCacheDir(), "copies")));
  const inCopy = copies !== undefined && staysInside(relativeTo(copies, root));
  return inCopy || (Boolean(parent) && parent !== String(process.pid));
}

/** An agent or a hook that starts runs could start them without end, and pay for each. */
export function refuseNestedRun(root: string, advice = "Start the new run once that one has ended."): void {
  if (!isInsideRun(root)) return;
  throw new AlmanacError("nested-run", "this was started from inside a codealmanac run, so it is refused", {
    hint: `Reading the wiki works here. ${advice}`,
  });
}
