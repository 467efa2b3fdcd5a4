import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createProjectIn } from "./project.js";
import { createSandbox } from "./sandbox.js";

/** The package's install script, which would link this binary, is never run. */
export function claudeBinary() {
  const wrapper = createRequire(import.meta.url).resolve("@anthropic-ai/claude-code/package.json");
  const libc = process.report.getReport().header.glibcVersionRuntime ? "" : "-musl";
  const platform = `@anthropic-ai/claude-code-${process.platform}-${process.arch}${libc}`;
  return join(dirname(createRequire(wrapper).resolve(`${platform}/package.json`)), "claude");
}

export { page } from "./project.js";

export const write = (path, content) => ({ tool: "Write", input: { file_path: `{{cwd}}/${path}`, content } });

/** A repository with a note and a wiki of one page, and the real `claude` before a model that plays `turns`. */
export async function createClaudeProject(turns, { files = {}, env = {} } = {}) {
  const sandbox = await createSandbox({
    standIn: new URL("stand-ins/anthropic.mjs", import.meta.url),
    script: { turns },
    programs: { claude: claudeBinary() },
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      ...env,
    }),
  });
  return {
    ...createProjectIn(sandbox, files),
    /** The requests that took a turn. */
    asked: () => sandbox.requests.filter((request) => request.scripted),
  };
}
