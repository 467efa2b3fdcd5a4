import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runGit } from "@codealmanac/git-snapshot";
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

  await runGit(cwd, ["init", "--quiet"], { deadlineMs: 30_000 });

  return {
    cwd,
    wikiDir: ".almanac",
    pagesDir,
    workflow: "ingest",
    prompt: `Write a page in ${pagesDir} from note.md.`,
    sources: [{ label: "note.md", path: "note.md", origin: { id: "note", type: "file", path: "note.md" } }],
  };
}
