// Runs before each test file: no test sees the home folder, Git settings or logins of whoever runs it.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";

const outerEnv = { ...process.env };
const sandbox = realpathSync(mkdtempSync(join(tmpdir(), "codealmanac-test-")));
const home = join(sandbox, "home");
mkdirSync(home);
// Without Git's sample hooks, and its maintenance after each commit, a scratch repository costs less.
const template = join(sandbox, "git-template");
for (const folder of ["hooks", "info"]) mkdirSync(join(template, folder), { recursive: true });
writeFileSync(join(template, "info/exclude"), "");
writeFileSync(
  join(home, ".gitconfig"),
  `[user]
name = Test
email = test@example.com
[init]
defaultBranch = main
templateDir = ${JSON.stringify(template)}
[gc]
auto = 0
[maintenance]
auto = false
`,
);

for (const name of Object.keys(process.env)) {
  if (/^(GIT_|GH_|GITHUB_TOKEN|XDG_|CODEALMANAC_|ANTHROPIC_|CLAUDE|CODEX_|OPENAI_)/.test(name)) {
    delete process.env[name];
  }
}
// The install tests give it back to npm, whose registry settings and cache are there.
process.env.TEST_CALLER_HOME ??= homedir();
// A busy machine must not turn a read's marks into "not checked".
process.env.CODEALMANAC_STALE_WAIT = "100";
Object.assign(process.env, { HOME: home, TMPDIR: sandbox, GIT_CONFIG_NOSYSTEM: "1" });

afterAll(() => {
  // The next file runs in this same process.
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, outerEnv);
  rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 });
});
