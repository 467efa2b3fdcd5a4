import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { bin, cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import manifest from "../package.json" with { type: "json" };
import { claudeBinary } from "./claude.js";
import { REPLIES } from "./github-scene.js";
import { page } from "./project.js";
import { createSandbox } from "./sandbox.js";
import { HOST } from "./stand-ins/github-replies.mjs";

export const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

/** The agent does not start with the token that can write. */
const NO_WRITE_TOKEN = "env | grep -q write-token && exit 1";

/** A package whose one command starts `program`. The sandbox has no network from which npm could fetch the real one. */
function packageOf(name, version, command, program) {
  const packageJson = { name, version, bin: { [command]: "start" } };
  const folder = createFolder({
    "package/package.json": JSON.stringify(packageJson),
    "package/start": `#!/bin/sh\n${program} "$@"\n`,
  });
  execFileSync("tar", ["czf", "package.tgz", "package"], { cwd: folder.dir });
  return { manifest: packageJson, tarball: folder.path("package.tgz") };
}

/** A team that has pinned our CLI, run `setup --ci HOST` in `folder`, and pushed to a bare remote. */
export async function createTeam(host, turns, { folder = ".", files = {} } = {}) {
  const ours = packageOf("codealmanac", "0.1.0", "codealmanac", `exec node "${bin}"`);
  const repo = createRepo({
    "tools/codealmanac.tgz": readFileSync(ours.tarball),
    "package.json": JSON.stringify({ devDependencies: { codealmanac: "file:tools/codealmanac.tgz" } }),
    [`${folder}/src/retry.ts`]: "export const attempts = 3;\n",
    [`${folder}/.almanac/topics.yaml`]: "topics: []\n",
    [`${folder}/.almanac/pages/overview.md`]: page("Overview", "A small client."),
    ...files,
  });
  expect(await cli(repo.path(folder), ["setup", "--ci", host, "--yes"])).toMatchObject({ code: 0 });
  repo.git("add", "--all");
  repo.git("commit", "--quiet", "--amend", "--no-edit");
  repo.git("branch", "-M", "main");
  const remote = createFolder();
  remote.git("clone", "--quiet", "--bare", repo.dir, ".");
  repo.git("remote", "add", "origin", remote.dir);

  const state = createFolder({ "pulls.json": "[]" });
  const claude = "@anthropic-ai/claude-code";
  const sandbox = await createSandbox({
    standIn: new URL("stand-ins/ci-hosts.mjs", import.meta.url),
    script: {
      turns,
      routes: Object.fromEntries(Object.entries(REPLIES).map(([path, body]) => [path, { body }])),
      agent: packageOf(
        claude,
        manifest.devDependencies[claude],
        "claude",
        `${NO_WRITE_TOKEN}\nexec "${claudeBinary()}"`,
      ),
      pullsFile: state.path("pulls.json"),
      remote: remote.dir,
    },
    programs: { gh: which("gh"), npm: which("npm") },
    env: ({ model, server }) => ({
      ANTHROPIC_BASE_URL: model,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      GH_HOST: HOST,
      GH_TELEMETRY: "false",
      npm_config_registry: `${server}/npm/`,
      npm_config_update_notifier: "false",
    }),
  });
  return {
    repo,
    remote,
    sandbox,
    pulls: () => JSON.parse(state.read("pulls.json")),
    setPulls: (pulls) => state.write({ "pulls.json": JSON.stringify(pulls) }),
    /** The requests that took a turn of the model. */
    asked: () => sandbox.requests.filter((request) => request.scripted),
    push(changes, message) {
      repo.commit(changes, message);
      repo.git("push", "--quiet", "origin", "HEAD");
    },
    /** A fresh machine, with a clone of `ref` whose origin needs a token. */
    createRunner(ref = "main") {
      const [clone, temp] = [createFolder(), createFolder()];
      const home = createFolder({
        ".config/gh/config.yml": `version: "1"\nhttp_unix_socket: ${sandbox.url.github}\n`,
      });
      clone.git("clone", "--quiet", "--branch", ref, remote.dir, ".");
      clone.git("remote", "set-url", "origin", `${sandbox.url.server}/shop.git`);
      const run = (script, env) =>
        sandbox.start("bash", ["-eo", "pipefail", "-c", script], {
          cwd: clone.dir,
          env: { HOME: home.dir, ...env },
        }).done;
      return { clone, temp, run };
    },
  };
}
