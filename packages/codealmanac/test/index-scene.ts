import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";

/** A wiki with a home folder of its own, in which only the page `animal` says "walrus". */
export function createWiki({ pages = 3, git: inGit = true } = {}) {
  const root = createFolder().path(".");
  const [cwd, home] = [join(root, "project"), join(root, "home")];
  const file = (id) => join(cwd, `.almanac/pages/${id}.md`);
  const write = (id, text) => writeFileSync(file(id), `# ${id}\n\n${text}\n`);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd,
      stdio: "pipe",
    });
  for (const dir of [dirname(file("a")), home]) mkdirSync(dir, { recursive: true });
  for (let at = 0; at < pages; at++) write(`filler-${at}`, `Common words, number ${at}. `.repeat(200));
  write("animal", "walrus");
  if (inGit) git("init", "-q");
  const env = { HOME: home, XDG_CACHE_HOME: join(home, ".cache") };
  async function find(word) {
    const { code, stderr, json } = await cli(cwd, ["search", word, "--json"], { env });
    expect(code, stderr).toBe(0);
    return json.map(({ id }) => id);
  }
  return { cwd, home, env, file, write, git, find, index: join(cwd, ".git/codealmanac/index.db") };
}
