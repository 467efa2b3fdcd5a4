import { join } from "node:path";
import { readCommands } from "./cli-help.mjs";
import { runCommands } from "./cli-runs.mjs";
import { factReport, fieldFacts } from "./facts.mjs";
import { readMcpServer } from "./mcp.mjs";
import { createScratchProject } from "./scratch-project.mjs";
import { readViewer } from "./viewer.mjs";

/** Uses the built CLI of a checkout as a user would, and returns the text of each report by its file name. */
export async function observe(checkout) {
  const project = createScratchProject(join(checkout, "packages/codealmanac/bin/codealmanac.js"));
  try {
    const commands = await readCommands(project);
    const runs = await runCommands(project);
    const mcp = await readMcpServer(project);
    const viewer = await readViewer(project);
    runs["codealmanac serve --json"] = fieldFacts(viewer.announced);
    const wasRun = (command) =>
      command === "mcp" || Object.keys(runs).some((line) => line.startsWith(`codealmanac ${command} `));
    const missed = commands.leaves.filter((command) => !wasRun(command));
    if (missed.length > 0)
      throw new Error(`Add a run of each to scripts/api/cli-runs.mjs: ${missed.join(", ")}`);
    return {
      "cli-commands.json": factReport(commands.subjects),
      "cli-results.json": factReport(runs),
      "mcp.json": factReport(mcp),
      "viewer.json": factReport(viewer.subjects),
    };
  } finally {
    project.remove();
  }
}
