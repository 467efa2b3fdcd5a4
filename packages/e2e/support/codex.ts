import { createRequire } from "node:module";
import { createProjectIn } from "./project.js";
import { createSandbox } from "./sandbox.js";

const LAUNCHER = createRequire(import.meta.url).resolve("@openai/codex/bin/codex.js");

/** The step that creates one file. */
export function addFile(path, content) {
  const lines = content.replace(/\n$/, "").replace(/^/gm, "+");
  return { patch: `*** Begin Patch\n*** Add File: ${path}\n${lines}\n*** End Patch\n` };
}

/** A repository with a note and a wiki of one page, and the real `codex` before a model that plays `steps`. */
export async function createCodexProject(steps, { files = {}, env = {}, programs = {} } = {}) {
  const sandbox = await createSandbox({
    standIn: new URL("stand-ins/responses.mjs", import.meta.url),
    script: { steps },
    programs: { codex: LAUNCHER, ...programs },
    env: () => ({ CODEX_API_KEY: "dummy", ...env }),
  });
  const config = {
    openai_base_url: sandbox.url,
    "analytics.enabled": false,
    check_for_update_on_startup: false,
  };
  /** Sets the harness's options in the user's config. Its `config` points at the stand-in unless replaced. */
  function configure(options = {}) {
    const harnesses = { codex: { config, ...options } };
    sandbox.home.write({ ".config/codealmanac/config.json": JSON.stringify({ harnesses }) });
  }
  configure();
  return {
    ...createProjectIn(sandbox, files),
    config,
    configure,
    /** The arguments that point `codex exec` at the stand-in. */
    standInFlags: Object.entries(config).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]),
  };
}
