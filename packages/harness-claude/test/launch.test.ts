import { existsSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { fakeClaude } from "./fake-claude.js";

const FLAGS =
  `--no-session-persistence --permission-mode acceptEdits --tools Read,Write,Edit,MultiEdit,Glob,Grep,LS
  --setting-sources= --strict-mcp-config --disable-slash-commands
  --disallowedTools Read(.env),Read(.env.*),Edit(~/.claude/**)`.split(/\s+/);

afterEach(() => vi.unstubAllEnvs());

async function callFor(request) {
  const claude = fakeClaude();
  await claude.run(request);
  return claude.calls()[0];
}

test("the command line, the prompt on stdin, the folder and the environment", async () => {
  vi.stubEnv("CLAUDECODE", "1");
  const { dir } = createRepo();

  const call = await callFor({ cwd: dir, env: { EXTRA: "yes" } });

  expect(call.args).toEqual(["-p", "--output-format", "json", ...FLAGS]);
  expect(call).toMatchObject({ cwd: dir, stdin: "Write the wiki." });
  expect(call.env).toMatchObject({
    EXTRA: "yes",
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
    CLAUDE_CODE_MAX_RETRIES: "4",
  });
  expect(call.env.CLAUDECODE).toBeUndefined();
});

test("live progress changes only the output format", async () => {
  const { args } = await callFor({ onProgress() {} });
  expect(args).toEqual(["-p", "--output-format", "stream-json", "--verbose", ...FLAGS]);
});

test("the model cannot be read as a flag, and the cost limit is passed on", async () => {
  const { args } = await callFor({ model: "--help", maxCostUsd: 0.5 });
  expect(args.slice(-3)).toEqual(["--model=--help", "--max-budget-usd", "0.5"]);
});

test("with nothing left to spend, nothing starts", async () => {
  const claude = fakeClaude();
  expect(await claude.run({ maxCostUsd: 0 })).toMatchObject({ status: "failed", reason: "budget" });
  expect(claude.calls()).toEqual([]);
});

test.each([
  ["HOME", ".claude/settings.json"],
  ["CLAUDE_CONFIG_DIR", "settings.json"],
])(
  "only the login and model pass from the user's settings, in a private file (%s)",
  async (variable, file) => {
    const kept = { apiKeyHelper: "echo dummy", model: "sonnet", env: { ANTHROPIC_API_KEY: "dummy" } };
    const env = { ...kept.env, CLAUDE_CODE_DISABLE_ATTACHMENTS: "0" };
    const all = { ...kept, env, hooks: {}, permissions: { allow: ["Edit"] } };
    const cwd = createRepo().dir;
    vi.stubEnv(variable, createFolder({ [file]: JSON.stringify(all) }).dir);
    const claude = fakeClaude();

    await claude.check();
    await claude.run({ cwd });

    const [, auth, run] = claude.calls();
    for (const { settings, args } of [auth, run]) {
      expect(settings.content).toEqual(kept);
      expect(settings.mode).toBe(0o600);
      expect(existsSync(settings.path)).toBe(false);
      expect(args).toContain("--setting-sources=");
      expect(args.join()).not.toContain("dummy");
    }
    expect(run.settings.path.startsWith(run.cwd)).toBe(false);
  },
);

test.each([
  ['{ "env": { "KEY": hush } }', "not a valid JSON object"],
  ['{ "env": "hush" }', "invalid `env`"],
])("broken settings are named but not quoted: %s", async (content, why) => {
  const folder = createFolder({ "settings.json": content });
  vi.stubEnv("CLAUDE_CONFIG_DIR", folder.dir);
  const claude = fakeClaude();

  const { ready, message } = await claude.check();

  expect(ready).toBe(false);
  expect(message).toContain(folder.path("settings.json"));
  expect(message).toContain(why);
  expect(message).not.toContain("hush");
  expect(await claude.run()).toMatchObject({ status: "failed", output: message });
});
