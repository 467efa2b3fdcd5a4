import type { CommandDefinition } from "../shell.js";

export const mcpCommand: CommandDefinition = (program, shell) => {
  program
    .command("mcp")
    .description("serve the wiki to an agent over the Model Context Protocol, on stdio")
    .option("--allow-note", "also offer a tool that records a note, which writes one file and is free")
    .option("--allow-ingest", "also offer a tool that ingests a note, which may spend money")
    .option("--harness <name>", "the harness for the tool that ingests")
    .action(async (options: { allowNote?: boolean; allowIngest?: boolean; harness?: string }) => {
      const { serveStdio } = await import("@codealmanac/mcp");
      const searchClientFolders = program.opts().C === undefined;
      await serveStdio(shell.app, { ...options, cwd: shell.cwd, searchClientFolders });
    });
};
