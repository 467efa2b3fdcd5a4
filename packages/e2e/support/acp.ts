import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createProjectIn } from "./project.js";
import { createSandbox } from "./sandbox.js";

const manifest = (name, from = import.meta.url) => createRequire(from).resolve(`${name}/package.json`);

const agents = {
  gemini: {
    model: "gemini-2.5-pro",
    program: () => join(dirname(manifest("@google/gemini-cli")), "bundle/gemini.js"),
    env: (url) => ({ GEMINI_API_KEY: "dummy", GOOGLE_GEMINI_BASE_URL: url }),
    home: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
        tools: { allowed: ["write_file"] },
      }),
    },
  },
  opencode: {
    model: "standin/chosen",
    // The package's install script, which would link this binary, is never run.
    program: () =>
      join(dirname(manifest(`opencode-linux-${process.arch}`, manifest("opencode-ai"))), "bin/opencode"),
    env: (url) => ({
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      npm_config_offline: "true",
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        autoupdate: false,
        share: "disabled",
        permission: "allow",
        model: "standin/usual",
        provider: {
          standin: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: "dummy" },
            models: { usual: {}, chosen: {} },
          },
        },
      }),
    }),
    files: { "opencode.json": JSON.stringify({ agent: { build: { permission: { edit: "allow" } } } }) },
  },
};

/** The real agent before a model that plays `script`. Its user's settings let it write anywhere unasked. */
export async function createAcpProject(name, script) {
  const { model, program, env, home = {}, files } = agents[name];
  const standIn = new URL("stand-ins/acp-models.mjs", import.meta.url);
  const sandbox = await createSandbox({ standIn, script, programs: { [name]: program() }, env });
  sandbox.home.write(home);
  const project = createProjectIn(sandbox, files);
  return { ...project, ingest: () => project.cli("ingest", "note.md", "--harness", name, "--model", model) };
}
