import { AlmanacError } from "../model/errors.js";
import { chooseHarness } from "../pipeline/harness/choose.js";
import { checkHarness } from "../pipeline/harness/readiness.js";
import type { Ports } from "../ports/ports.js";
import { locateGitProject, requireTrackableWiki, uncommittedInWiki } from "../project/git-project.js";
import { locateProject } from "../project/project.js";
import { loadSettings } from "../project/settings/settings.js";
import { notOurs } from "../project/store/written-files.js";
import { createWikiReader } from "../read/reader.js";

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

type Check = (ports: Ports, request: DoctorRequest) => Promise<CheckResult>;

const git: Check = async ({ repository }, { cwd }) => {
  const project = await locateGitProject(repository, cwd);
  await requireTrackableWiki(repository, project);
  const theirs = notOurs(project, await uncommittedInWiki(repository, project));
  if (theirs.length === 0) return { status: "ok", message: `a work tree at ${project.tree.top}` };
  const message = `the wiki has uncommitted edits (${theirs.slice(0, 3).join(", ")})`;
  return { status: "warning", message, hint: "Commit them before a run, or add --allow-dirty." };
};

const wiki: Check = async (ports, { cwd }) => {
  const project = await locateProject(ports.repository, cwd);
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

const settings: Check = async ({ repository }, { cwd }) => {
  const { warnings } = loadSettings(await locateProject(repository, cwd));
  if (warnings.length === 0) return { status: "ok", message: "valid" };
  return { status: "warning", message: warnings.map(({ message }) => message).join("; ") };
};

const harness: Check = async (ports, { cwd, harness: name }) => {
  const chosen = loadSettings(await locateProject(ports.repository, cwd), { harness: name });
  const found = await checkHarness(await chooseHarness(ports, chosen, cwd));
  return {
    status: found.ready ? "ok" : "error",
    message: `${found.name}: ${found.message}`,
    hint: found.hint,
  };
};

/** Makes every check, whatever the others find. */
export async function doctor(ports: Ports, request: DoctorRequest): Promise<DoctorReport> {
  const checks = await Promise.all(
    Object.entries({ git, wiki, settings, harness }).map(async ([name, check]) => {
      const verdict = await check(ports, request).catch((error: unknown): CheckResult => {
        if (!(error instanceof AlmanacError)) throw error;
        return { status: "error", message: error.message, hint: error.hint };
      });
      return { name, ...verdict };
    }),
  );
  return { ok: checks.every(({ status }) => status !== "error"), checks };
}
