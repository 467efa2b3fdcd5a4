import { hiddenInstructions } from "@codealmanac/agent-setup";
import { projectViewOf } from "../features/setup/project-view.js";
import { AlmanacError } from "../model/errors.js";
import { shortList } from "../model/lists.js";
import { chooseHarness } from "../pipeline/harness/choose.js";
import { checkHarness } from "../pipeline/harness/readiness.js";
import { loadConfiguredReaders } from "../pipeline/inputs/source-readers.js";
import type { Ports } from "../ports/ports.js";
import { locateGitProject, requireTrackableWiki, uncommittedBesideNotes } from "../project/git-project.js";
import { locateProject } from "../project/project.js";
import { loadSettings } from "../project/settings/settings.js";
import { notOurs } from "../project/store/written-files.js";
import { createWikiReader } from "../read/reader.js";
import { damagedRuns } from "./stored-state.js";

export interface DoctorRequest {
  cwd: string;
  harness?: string;
}

interface CheckResult {
  status: "ok" | "warning" | "error";
  message: string;
  hint?: string;
}

export interface DoctorReport {
  /** False when any check is an error. */
  ok: boolean;
  checks: (CheckResult & { name: string })[];
}

/** A check gives undefined when it does not apply, and is then left out of the report. */
type DoctorCheck = (ports: Ports, request: DoctorRequest) => Promise<CheckResult | undefined>;

const git: DoctorCheck = async (ports, { cwd }) => {
  const { repository } = ports;
  await repository.checkVersion?.();
  const project = await locateGitProject(ports, cwd);
  await requireTrackableWiki(repository, project);
  const theirs = notOurs(project, await uncommittedBesideNotes(repository, project));
  if (theirs.length === 0) return { status: "ok", message: `a work tree at ${project.tree.top}` };
  const message = `the wiki has uncommitted edits (${theirs.slice(0, 3).join(", ")})`;
  return { status: "warning", message, hint: "Commit them before a run, or add --allow-dirty." };
};

const wiki: DoctorCheck = async (ports, { cwd }) => {
  const project = await locateProject(ports, cwd);
  if (!project.hasWiki) {
    return {
      status: "warning",
      message: "there is none yet",
      hint: "`codealmanac init` or a first ingest creates it.",
    };
  }
  const { length } = await createWikiReader(ports).list({ cwd });
  return {
    status: "ok",
    message: `${length} page${length === 1 ? "" : "s"} in ${project.pagesDir}/, indexed`,
  };
};

/** Undefined for a project that cannot be found, which the check of the wiki reports. */
const projectIfFound = (ports: Ports, cwd: string) =>
  locateProject(ports, cwd).catch((error: unknown) => {
    if (error instanceof AlmanacError) return undefined;
    throw error;
  });

const state: DoctorCheck = async (ports, { cwd }) => {
  const project = await projectIfFound(ports, cwd);
  if (!project?.tree) return undefined;
  const errors = await damagedRuns(ports, { ...project, tree: project.tree });
  const [first] = errors;
  if (!first) return { status: "ok", message: "the stored runs are whole, and no change is unfinished" };
  const messages = errors.map(({ message }) => message);
  return { status: "warning", message: shortList(messages, 3), hint: first.hint };
};

const settings: DoctorCheck = async (ports, { cwd }) => {
  const { warnings } = loadSettings(await locateProject(ports, cwd));
  if (warnings.length === 0) return { status: "ok", message: "valid" };
  return { status: "warning", message: warnings.map(({ message }) => message).join("; ") };
};

const harness: DoctorCheck = async (ports, { cwd, harness: name }) => {
  const chosen = loadSettings(await locateProject(ports, cwd), { harness: name });
  const found = await checkHarness(await chooseHarness(ports, chosen, cwd));
  return {
    status: found.ready ? "ok" : "error",
    message: `${found.name}: ${found.message}`,
    hint: found.hint,
  };
};

const readers: DoctorCheck = async (ports, { cwd }) => {
  try {
    const loaded = await loadConfiguredReaders(ports, await locateProject(ports, cwd));
    if (loaded.length === 0) return undefined;
    return { status: "ok", message: `loaded ${loaded.map(({ name }) => name).join(", ")}` };
  } catch (error) {
    // The other checks report a fault of the project or of its settings.
    if (error instanceof AlmanacError && !error.code.startsWith("source-reader-")) return undefined;
    throw error;
  }
};

const instructions: DoctorCheck = async (ports, { cwd }) => {
  const project = await projectIfFound(ports, cwd);
  if (!project?.hasWiki) return undefined;
  const hidden = hiddenInstructions(await projectViewOf(ports.repository, project));
  if (hidden.length === 0) return undefined;
  const lost = hidden.map(({ agent, path }) => `${path} from ${agent}`).join(", and ");
  return {
    status: "warning",
    message: `a file that setup made hides ${lost}`,
    hint: "Run `codealmanac setup` again to mend this.",
  };
};

/** Makes every check, whatever the others find. */
export async function doctor(ports: Ports, request: DoctorRequest): Promise<DoctorReport> {
  const results = await Promise.all(
    Object.entries({ git, wiki, state, settings, harness, readers, instructions }).map(
      async ([name, check]) => {
        const verdict = await check(ports, request).catch((error: unknown): CheckResult => {
          if (!(error instanceof AlmanacError)) throw error;
          return { status: "error", message: error.message, hint: error.hint };
        });
        return verdict ? [{ name, ...verdict }] : [];
      },
    ),
  );
  const checks = results.flat();
  return { ok: checks.every(({ status }) => status !== "error"), checks };
}
