import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runProcess } from "../process/run.js";
import { type Family, hangingFamily } from "./family.js";
import type { Stage } from "./subject.js";

/** Lends a scratch project, then removes it and ends whatever a faulty harness left hanging. */
export async function withStage(use: (stage: Stage, family: Family) => Promise<void>): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "codealmanac-conformance-")));
  const family = hangingFamily(join(folder, "pids"));
  let programs = 0;
  try {
    const stage: Stage = {
      request: await createProject(join(folder, "project")),
      program(source) {
        const path = join(folder, `agent-${++programs}.cjs`);
        writeFileSync(path, `#!/usr/bin/env node\n${source}\n`, { mode: 0o755 });
        return path;
      },
      missingProgram: join(folder, "no-such-agent"),
      promptFile: join(folder, "prompt"),
      hang: family.script,
    };
    await use(stage, family);
  } finally {
    family.end();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function createProject(cwd: string): Promise<Stage["request"]> {
  const pagesDir = ".almanac/pages";
  mkdirSync(join(cwd, pagesDir), { recursive: true });
  writeFileSync(join(cwd, "note.md"), "# Retries\n\nWe retry five times.\n\nTODO: wait between attempts.\n");

  // Under a Git hook, these variables would point `git init` at the caller's own repository.
  const inherited = Object.keys(process.env).filter((name) => name.startsWith("GIT_"));
  const env = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const git = await runProcess("git", ["init", "--quiet"], { cwd, env, signal: AbortSignal.timeout(30_000) });
  if (git.exitCode !== 0) throw new Error(`the checks need Git, but ${git.message} ${git.stderr}`.trim());

  return {
    cwd,
    wikiDir: ".almanac",
    pagesDir,
    workflow: "ingest",
    prompt: `Write a page in ${pagesDir} from note.md.`,
    sources: [{ label: "note.md", path: "note.md", origin: { id: "note", type: "file", path: "note.md" } }],
  };
}
