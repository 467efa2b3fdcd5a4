import { isMap, isSeq, parseAllDocuments } from "yaml";
import { asUtf8, SetupRefusedError } from "../addition.js";
import { indented, type JobScripts } from "./jobs.js";

export const GITLAB_HANDOVER = '"$tools/wiki-update.json"';
export const GITLAB_TOKEN = "CODEALMANAC_GITLAB_TOKEN";

/** The two jobs, made to fit `teamText`, which is the rest of the file at `path`. */
export function gitlabJobs(path: string, scripts: JobScripts, teamText: string): string {
  const team = asUtf8(teamText);
  const pipeline = pipelineOf(path, team, "is not valid YAML");
  const stages = pipeline?.get("stages");
  const names = isSeq(stages) ? stages.toJSON().flat().map(String) : ["test"];
  const stage = names.includes("test") ? "test" : (names.find((name) => !name.startsWith(".")) ?? "test");
  // A job for merge requests would give a team that has none a second pipeline, with this job alone. GitLab would then
  // let a request merge on that one's success, whatever became of the team's tests.
  const onBranches = pipeline !== undefined && !/^[^#\n]*(merge_request|CI_MERGE_REQUEST)/m.test(team);
  const jobs = jobsText(scripts, stage, onBranches);
  if (!pipelineOf(path, `${team}\n${jobs}`, "cannot take more jobs at its end")?.has(`${scripts.name}-check`))
    throw new SetupRefusedError(path, "cannot take more jobs at its end");
  return jobs;
}

/** The file's last document. One before it can only declare inputs. */
function pipelineOf(path: string, text: string, why: string) {
  const documents = [...parseAllDocuments(text)];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw new SetupRefusedError(path, `${why} (${error.message.split(/:?\n/)[0]})`);
  const contents = documents.at(-1)?.contents;
  return isMap(contents) ? contents : undefined;
}

function jobsText(scripts: JobScripts, stage: string, onBranches: boolean): string {
  const { name, folder, install, installAgent } = scripts;
  const common = `stage: ${JSON.stringify(stage)}
  needs: []
  image: node:24
  inherit:
    default: [tags]
  variables:
    GIT_DEPTH: "0"
    GIT_STRATEGY: clone
    GIT_LFS_SKIP_SMUDGE: "1"
    WIKI_FOLDER: ${JSON.stringify(folder)}`;
  const installing = (...steps: string[]) => `- |
      tools=$(mktemp -d)
      export PATH="$tools/node_modules/.bin:$PATH"
      ${indented(6, steps.join("\n"))}`;
  const [when, base] = onBranches
    ? [
        '$CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH',
        'git fetch --quiet origin "refs/heads/$CI_DEFAULT_BRANCH"\nbase=$(git rev-parse FETCH_HEAD)',
      ]
    : [
        '$CI_PIPELINE_SOURCE == "merge_request_event"',
        `base=\${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}`,
      ];
  const hideToken = `token=$${GITLAB_TOKEN}\nunset ${GITLAB_TOKEN}`;
  return `${name}-check:
  ${common}
  rules:
    - if: ${when}
  script:
    ${installing(install)}
    - |
      ${indented(6, base)}
      failed=0
      ${scripts.cli} health${scripts.scope} || failed=1
      ${scripts.cli} stale${scripts.scope} --base "$base" --check || failed=1
      ${scripts.cli} review --base "$base" || failed=1
      exit "$failed"

# It runs in a schedule with "codealmanac" in its description, or in a pipeline with the variable CODEALMANAC_UPDATE.
${name}-update:
  ${common}
  resource_group: ${name}-update
  timeout: 2h
  rules:
    - if: $CI_PIPELINE_SCHEDULE_DESCRIPTION =~ /codealmanac/i && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CODEALMANAC_UPDATE && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE =~ /^(schedule|web)$/
  script:
    # Neither the installs nor the agent inherit the token that can write.
    ${installing(hideToken, install, ...(installAgent ? [installAgent] : []))}
    - ${GITLAB_TOKEN}=$token ${scripts.prepare}
    - ${scripts.update}
    - ${GITLAB_TOKEN}=$token ${scripts.publish}
`;
}
