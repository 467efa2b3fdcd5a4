import { indented, type JobScripts } from "./jobs.js";

/** An expression of GitHub's. None is ever put into a script, where its value would be taken for code. */
const expression = (code: string) => `\${{ ${code} }}`;

export const GITHUB_HANDOVER = '"$RUNNER_TEMP/wiki-update.json"';

/** The runner obeys commands that it finds in a step's output, where page text and commit subjects appear. */
const withoutCommands = (script: string) => `|
          pause="pause-$RANDOM$RANDOM$RANDOM$RANDOM"
          echo "::stop-commands::$pause"
          trap 'echo "::$pause::"' EXIT
          ${script} 2>&1`;

const environment = ({ folder }: JobScripts) => `env:
  WIKI_FOLDER: ${JSON.stringify(folder)}
  CODEALMANAC_PACKAGE: ${expression("vars.CODEALMANAC_PACKAGE")}`;

const firstSteps = (install: string) => `- uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install
        id: install
        run: |
          tools="$RUNNER_TEMP/codealmanac"
          ${indented(10, install)}
          echo "$tools/node_modules/.bin" >> "$GITHUB_PATH"`;

/** Ubuntu keeps user namespaces from ordinary programs. The setting of a team's own machine is the team's to change. */
const SANDBOX_STEP = `
      - name: Let the agent's sandbox start
        if: runner.environment == 'github-hosted'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq bubblewrap
          sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0`;

export function checkWorkflow(scripts: JobScripts): string {
  const evenAfterFailure = `if: ${expression("!cancelled() && steps.install.outcome == 'success'")}`;
  const base = '--base "origin/$GITHUB_BASE_REF"';
  return `name: ${scripts.name} check
on: pull_request
# With no secret and no write access, this is safe for a fork's pull request.
permissions:
  contents: read
${environment(scripts)}
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      ${firstSteps(scripts.install)}
      - name: Health
        run: ${withoutCommands(`${scripts.cli} health${scripts.scope}`)}
      - name: Stale passages
        ${evenAfterFailure}
        run: ${scripts.cli} stale${scripts.scope} ${base} --check --format github
      - name: Review
        ${evenAfterFailure}
        run: |
          ${scripts.cli} review ${base} --format github
          ${scripts.cli} review ${base} --format markdown >> "$GITHUB_STEP_SUMMARY"
`;
}

export function updateWorkflow(scripts: JobScripts): string {
  const { name, install, installAgent, secrets } = scripts;
  const token = `GH_TOKEN: ${expression("github.token")}`;
  const agentVariables = [
    token,
    `GH_REPO: ${expression("github.repository")}`,
    `CODEALMANAC_DAILY_BUDGET: ${expression("vars.CODEALMANAC_DAILY_BUDGET")}`,
    ...secrets.map((secret) => `${secret}: ${expression(`secrets.${secret}`)}`),
  ];
  return `name: ${name} update
on:
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:
concurrency:
  group: ${name}-update
  cancel-in-progress: false
permissions: {}
${environment(scripts)}
jobs:
  # The agent runs here, with a token that can only read.
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      ${firstSteps([install, installAgent ?? []].flat().join("\n"))}${scripts.usesBubblewrap ? SANDBOX_STEP : ""}
      - name: Prepare the branch
        env:
          ${token}
        run: ${withoutCommands(scripts.prepare)}
      - name: Update the wiki
        env:
          ${indented(10, agentVariables.join("\n"))}
        run: ${withoutCommands(scripts.update)}
      - uses: actions/upload-artifact@v6
        with:
          name: wiki-update
          path: ${expression("runner.temp")}/wiki-update.json
          overwrite: true
          retention-days: 7
  # No agent runs here. This job also fails, after it has pushed, if a batch of the update failed.
  publish:
    needs: update
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      ${firstSteps(install)}
      - uses: actions/download-artifact@v7
        with:
          name: wiki-update
          path: ${expression("runner.temp")}
      - name: Publish
        env:
          ${token}
        run: ${withoutCommands(scripts.publish)}
`;
}
