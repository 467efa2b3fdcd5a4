import { posix } from "node:path";
import type { Addition } from "../addition.js";
import { type Pin, pinAdvice } from "../pin.js";
import type { ProjectView } from "../project.js";
import { checkWorkflow, GITHUB_HANDOVER, updateWorkflow } from "./github.js";
import { GITLAB_HANDOVER, GITLAB_TOKEN, gitlabJobs } from "./gitlab.js";
import { placeOf, scriptsOf } from "./jobs.js";
import { stampedLines } from "./stamped.js";

export interface CiChoices {
  host: "github" | "gitlab";
  /** The built-in harness whose agent the scheduled job installs. It is `claude` unless set. */
  harness?: string;
}

const HANDOVERS = { github: GITHUB_HANDOVER, gitlab: GITLAB_HANDOVER };

const scriptsFor = (project: ProjectView, { host, harness = "claude" }: CiChoices, pin?: Pin) =>
  scriptsOf(placeOf(project), { host, harness, pin, handover: HANDOVERS[host] });

/** The files of the jobs. They lie at the top of the repository, so their paths may lead up from the project. */
export function ciAdditions(project: ProjectView, choices: CiChoices, pin?: Pin): Addition[] {
  const { top, name } = placeOf(project);
  const scripts = () => scriptsFor(project, choices, pin);
  if (choices.host === "gitlab") {
    const path = posix.join(top, ".gitlab-ci.yml");
    const what = "jobs that check each merge request and update the wiki";
    const linesFor = (rest: string) => gitlabJobs(path, scripts(), rest);
    return [stampedLines({ path, what, name, linesFor, sharesFile: true })];
  }
  const workflow = (job: string, what: string, linesFor: () => string) =>
    stampedLines({ path: posix.join(top, `.github/workflows/${name}-${job}.yml`), what, name, linesFor });
  return [
    workflow("check", "a workflow that checks each pull request", () => checkWorkflow(scripts())),
    workflow("update", "a workflow that updates the wiki each night", () => updateWorkflow(scripts())),
  ];
}

/** What is left for the user to do, since it is set on the host and not in a file. */
export function ciAdvice(project: ProjectView, choices: CiChoices, pin?: Pin): string[] {
  const { secrets, usesBubblewrap } = scriptsFor(project, choices, pin);
  const key = secrets.join(" or ");
  const steps =
    choices.host === "github"
      ? [
          key && `Add the repository secret ${key}.`,
          'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
        ]
      : [
          key && `Add the masked, protected CI/CD variable ${key}.`,
          `Add the masked, protected CI/CD variable ${GITLAB_TOKEN}: an access token with the Developer role and the scopes api and write_repository.`,
          `Add a pipeline schedule for the default branch, with the description "codealmanac". Before GitLab 17.8, give it the variable CODEALMANAC_UPDATE=1. Your other jobs run in it too, unless their rules say otherwise.`,
          usesBubblewrap &&
            "Give the update's job an image with bubblewrap and a runner that allows user namespaces, which the agent's sandbox needs.",
        ];
  return [
    ...pinAdvice(project, pin),
    ...steps.flatMap((step) => step || []),
    ...(project.wiki === undefined
      ? []
      : [
          `The job keeps no position in ${project.wiki}/, so each night it pays to read all commits since that folder last changed.`,
        ]),
    "Mend any error of `codealmanac health` first, since it would fail the check of every pull request.",
  ];
}
