import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { type ProjectView, SetupRefusedError } from "@codealmanac/agent-setup";
import { AlmanacError, messageOf } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import { writeAtomically } from "../../project/files/disk.js";
import { ifPresent } from "../../project/files/if-present.js";
import { locateProject } from "../../project/project.js";
import { planSetup, type SetupChoices, type Step } from "./plan.js";
import { projectViewOf } from "./project-view.js";

export interface SetupRequest extends SetupChoices {
  cwd: string;
  dryRun?: boolean;
}

export interface SetupResult {
  root: string;
  applied: boolean;
  changes: { path: string; action: "create" | "edit" | "delete"; what: string }[];
  /** Files in which `remove` leaves our addition, because the user has changed it. */
  kept: string[];
}

/** Tells the project's agents about the wiki, or takes that back. */
export async function setup({ repository }: Ports, request: SetupRequest): Promise<SetupResult> {
  const project = await locateProject(repository, request.cwd);
  const { root, hasWiki } = project;
  if (!hasWiki && !request.remove) {
    throw new AlmanacError("wiki-not-found", `there is no wiki in ${root}`, {
      hint: "Run `codealmanac init` first.",
    });
  }
  const { steps, changing } = checkedSteps(root, await projectViewOf(repository, project), request);
  if (!request.dryRun) for (const step of changing) write(root, step);
  return {
    root,
    applied: !request.dryRun,
    changes: changing.map(({ path, changes, before, after }) => ({
      path,
      action: before === undefined ? "create" : after === undefined ? "delete" : "edit",
      what: changes.join("; "),
    })),
    kept: steps
      .filter(({ additions, after }) => request.remove && after && additions.some(({ isIn }) => isIn(after)))
      .map(({ path }) => path),
  };
}

function checkedSteps(
  root: string,
  project: ProjectView,
  choices: SetupChoices,
): { steps: Step[]; changing: Step[] } {
  try {
    const steps = planSetup(root, project, choices);
    const changing = steps.filter(({ before, after }) => before !== after);
    for (const step of changing) assertWritable(step);
    return { steps, changing };
  } catch (cause) {
    if (!(cause instanceof SetupRefusedError)) throw cause;
    throw new AlmanacError("setup-refused", cause.message, {
      hint: "Nothing was changed. Mend that file, then run setup again.",
      paths: [cause.path],
      cause,
    });
  }
}

function assertWritable({ path, file }: Step): void {
  try {
    accessSync(existsSync(dirname(file)) ? dirname(file) : dirname(dirname(file)), constants.W_OK);
  } catch (error) {
    throw new SetupRefusedError(path, `cannot be written (${messageOf(error)})`);
  }
}

function write(root: string, { path, file, after }: Step): void {
  const folder = dirname(file);
  if (after === undefined) {
    rmSync(file);
    // A folder that is reached through a link is not one that we made.
    if (folder !== root && file === join(root, path) && readdirSync(folder).length === 0) rmdirSync(folder);
    return;
  }
  const mode = ifPresent(() => statSync(file).mode);
  writeAtomically(file, Buffer.from(after, "latin1"), mode);
  // The umask has had its say on the new file.
  if (mode !== undefined) chmodSync(file, mode);
}
