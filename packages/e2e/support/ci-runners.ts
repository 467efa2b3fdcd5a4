// Runs the generated jobs as their hosts would. Scripts run as they are written, and only the actions are imitated.
import { copyFileSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { createFolder } from "../../../test-support/repo.js";

const EVEN_AFTER_FAILURE = "!cancelled() && steps.install.outcome == 'success'";

/** Gives `{ ok, steps, log }`, where `steps` has each script's result under its name. */
export async function runWorkflow(team, path, { ref, env: given } = {}) {
  const workflow = parse(team.repo.read(path));
  const artifact = createFolder().path("artifact");
  const result = { ok: true, steps: {}, log: "" };
  for (const job of Object.values(workflow.jobs)) {
    if (job.needs && !result.ok) break;
    const { clone, temp, run } = team.createRunner(ref);
    temp.write({ path: "", summary: "" });
    const values = {
      "github.token": `${(job.permissions ?? workflow.permissions).contents}-token`,
      "github.repository": "acme/shop",
      "runner.temp": temp.dir,
      "secrets.ANTHROPIC_API_KEY": "dummy",
    };
    const filled = (text) => text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => values[name] ?? "");
    for (const step of job.steps) {
      if (!result.ok && !(step.if?.includes(EVEN_AFTER_FAILURE) && result.steps.Install.code === 0)) continue;
      if (step.uses?.includes("checkout"))
        expect(step.with).toEqual({ "fetch-depth": 0, "persist-credentials": false });
      if (step.uses?.includes("upload-artifact")) copyFileSync(filled(step.with.path), artifact);
      if (step.uses?.includes("download-artifact"))
        copyFileSync(artifact, `${filled(step.with.path)}/wiki-update.json`);
      if (!step.run) continue;
      const variables = Object.entries({ ...workflow.env, ...step.env }).map(([name, text]) => [
        name,
        filled(text),
      ]);
      const done = await run(`PATH="${temp.read("path").replaceAll("\n", ":")}$PATH"\n${step.run}`, {
        ...Object.fromEntries(variables),
        GITHUB_REPOSITORY: "acme/shop",
        GITHUB_PATH: temp.path("path"),
        GITHUB_STEP_SUMMARY: temp.path("summary"),
        RUNNER_TEMP: temp.dir,
        ...given,
      });
      expect(clone.read(".git/config")).not.toContain("-token");
      result.steps[step.name] = done;
      result.log += `== ${step.name}\n${done.stdout}${done.stderr}`;
      result.ok &&= done.code === 0;
    }
  }
  return result;
}

/** GitLab gives all of a job's script to one shell, with every variable of the project. */
export async function runGitlabJob(team, name, { ref, env } = {}) {
  const job = parse(team.repo.read(".gitlab-ci.yml"))[name];
  const { server } = team.sandbox.url;
  const { clone, run } = team.createRunner(ref);
  clone.git(
    "remote",
    "set-url",
    "origin",
    `${server.replace("//", "//gitlab-ci-token:read-token@")}/shop.git`,
  );
  const { code, stdout, stderr } = await run(job.script.join("\n"), {
    ...job.variables,
    CI_API_V4_URL: `${server}/api/v4`,
    CI_PROJECT_ID: "1",
    CI_PROJECT_URL: `${server}/shop`,
    CI_DEFAULT_BRANCH: "main",
    ...env,
  });
  return { ok: code === 0, log: stdout + stderr };
}
