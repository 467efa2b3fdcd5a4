// Runs before each test file: no test sees the home folder, Git settings or logins of whoever runs it.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const outer = tmpdir();
const sandbox = realpathSync(mkdtempSync(join(outer, "codealmanac-test-")));
const home = join(sandbox, "home");
mkdirSync(home);
writeFileSync(
  join(home, ".gitconfig"),
  "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n",
);

for (const name of Object.keys(process.env)) {
  if (/^(GIT_|GH_|GITHUB_TOKEN|XDG_|CODEALMANAC_|ANTHROPIC_|CLAUDE|CODEX_|OPENAI_)/.test(name)) {
    delete process.env[name];
  }
}
// The install tests give it back to npm, whose registry settings and cache are there.
process.env.TEST_CALLER_HOME ??= homedir();
Object.assign(process.env, { HOME: home, TMPDIR: sandbox, GIT_CONFIG_NOSYSTEM: "1" });

afterAll(() => {
  process.env.TMPDIR = outer;
  rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 });
});
