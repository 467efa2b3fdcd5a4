import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { createClaudeProject, write } from "../support/claude.js";
import { addFile, createCodexProject } from "../support/codex.js";

const QUESTION =
  "Why do we stop at three attempts? I remember an outage in which the gateway locked us out for an hour, and " +
  "I would like the limit written down in the code so that nobody raises it again without knowing the reason.";
const ANSWER =
  "The gateway bans a client on its fourth attempt within a minute, and the ban lasts an hour. Three attempts " +
  "with a growing pause stay under that limit, so I have put the number in a file of its own with that reason. " +
  "Raising it needs a new agreement with the people who run the gateway, and not only a change to this code.";
const LIMIT = "export const limit = 3;\n";

const AGENTS = {
  async claude() {
    const read = { tool: "Read", input: { file_path: "{{cwd}}/src/retry.ts" } };
    const project = await createClaudeProject([read, write("src/limit.ts", LIMIT), { text: ANSWER }]);
    return { ...project, args: ["-p", "--permission-mode", "acceptEdits"], folder: ".claude/projects" };
  },
  async codex() {
    const steps = [{ cmd: "cat src/retry.ts" }, addFile("src/limit.ts", LIMIT), { text: ANSWER }];
    const project = await createCodexProject(steps);
    const args = ["exec", "-m", "gpt-5.5", "-s", "workspace-write", ...project.standInFlags, "-"];
    return { ...project, args, folder: ".codex/sessions" };
  },
};

describe.each(["claude", "codex"])("a conversation with the real %s", (agent) => {
  /** Holds it, and then a newer one in another project. */
  async function converse() {
    const { sandbox, repo, cli, args, folder } = await AGENTS[agent]();
    const talk = async (cwd, input) => {
      const { code, stderr } = await sandbox.start(agent, args, { cwd, input }).done;
      expect(code, stderr).toBe(0);
    };
    const filesIn = (dir, ending) =>
      readdirSync(dir, { recursive: true }).filter((name) => name.endsWith(ending));
    await talk(repo.dir, QUESTION);
    expect(repo.read("src/limit.ts")).toBe(LIMIT);
    expect(JSON.stringify(sandbox.requests)).toContain("attempts = 3");
    const path = sandbox.home.path(folder, filesIn(sandbox.home.path(folder), ".jsonl")[0]);
    await talk(createRepo().dir, `About the elsewhere project. ${QUESTION}`);

    function expectIngested() {
      const pages = filesIn(repo.path(".almanac/pages"), ".md").map((name) =>
        repo.read(`.almanac/pages/${name}`),
      );
      const wiki = pages.join("\n");
      for (const wanted of [QUESTION, ANSWER, "src/limit.ts", path.slice(-42, -6)])
        expect(wiki).toContain(wanted);
      expect(wiki.split(QUESTION)).toHaveLength(2);
      for (const unwanted of [
        "elsewhere",
        "attempts = 3",
        "<environment",
        "<system",
        sandbox.home.dir,
        repo.dir,
      ]) {
        expect(wiki).not.toContain(unwanted);
      }
    }
    return { cli, path, expectIngested };
  }

  test.each(["by its path", "as the latest"])("is ingested %s", async (how) => {
    const { cli, path, expectIngested } = await converse();

    const address = `transcript:${how === "by its path" ? path : "latest"}`;
    const run = await cli("ingest", address, "--harness", "verbatim");

    expect(run.json, run.stderr).toMatchObject({ status: "done" });
    expectIngested();
  });

  test("is ingested by sync, once", async () => {
    const { cli, expectIngested } = await converse();

    for (const _ of ["first", "again"]) {
      const run = await cli("sync", "--yes", "--quiet-for", "0", "--harness", "verbatim");
      expect(run.code, run.stdout + run.stderr).toBe(0);
      expectIngested();
      expect((await cli("runs")).json).toMatchObject([{ status: "done" }]);
    }
  });
});
