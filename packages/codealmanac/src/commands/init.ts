import type { CommandDefinition } from "../shell.js";

export const initCommand: CommandDefinition = (program, shell) => {
  program
    .command("init")
    .description("create an empty wiki at the top of this repository")
    .option("--here", "create it in the current folder, as for one package of a monorepo")
    .action(async (options: { here?: boolean }) => {
      const wiki = await shell.app.wiki.init({ cwd: shell.cwd, ...options });
      shell.print(wiki, () =>
        wiki.created.length === 0
          ? [`There is already a wiki: ${wiki.wikiDir}/ in ${wiki.root}`]
          : [
              `Created a wiki in ${wiki.root}`,
              ...wiki.created.map((path) => `  ${path}`),
              "Add to it with: codealmanac ingest NOTE.md",
            ],
      );
    });
};
