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
export async function createCodexProject(steps, { files = {}, env = {} } = {}) {
  const sandbox = await createSandbox({
    standIn: new URL("stand-ins/responses.mjs", import.meta.url),
    script: { steps },
    programs: { codex: LAUNCHER },
    env: () => ({ CODEX_API_KEY: "dummy", ...env }),
  });
  const settings = [
    `openai_base_url="${sandbox.url}"`,
    "analytics.enabled=false",
    "check_for_update_on_startup=false",
  ];
  return {
    ...createProjectIn(sandbox, files),
    /** The arguments that point `codex exec` at the stand-in. */
    standInFlags: settings.flatMap((setting) => ["-c", setting]),
  };
}
