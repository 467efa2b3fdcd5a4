import type { Command } from "commander";
import type { CommandDefinition } from "../shell.js";
import { printOrganised, topicLines, topicTree } from "../terminal/organised.js";
import { collect } from "./run-options.js";

const LINKS = [
  ["link", "put a topic under a parent; it may have several"],
  ["unlink", "remove one of a topic's parents"],
] as const;

export const topicsCommand: CommandDefinition = (program, shell) => {
  const group = program.command("topics").description("show the tree of topics, or change it");
  const one = (name: string, description: string) =>
    group.command(name).description(description).argument("<topic>", "a topic's slug or name");

  group
    .command("list", { isDefault: true })
    .description("show the tree of topics")
    .allowExcessArguments()
    .action(async (_options, { args: [stray] }: Command) => {
      if (stray) group.error(`error: unknown command '${stray}'`);
      const all = await shell.app.topics.list({ cwd: shell.cwd });
      shell.print(all, () => topicTree(all));
      if (all.length === 0) shell.tell(["No topics yet. Add one with: codealmanac tag PAGE TOPIC"]);
    });

  one("show", "show a topic and its pages").action(async (topic: string) => {
    const shown = await shell.app.topics.show({ cwd: shell.cwd, topic });
    shell.print(shown, () => topicLines(shown));
  });

  one("create", "declare a topic in topics.yaml")
    .option("--title <text>", "its title")
    .option("--description <text>", "what belongs in it")
    .option("--parent <topic>", "a topic to put it under; may be repeated", collect)
    .action(async (topic: string, flags: { title?: string; description?: string; parent?: string[] }) => {
      const { parent: parents, ...texts } = flags;
      printOrganised(shell, await shell.app.topics.create({ cwd: shell.cwd, topic, parents, ...texts }));
    });

  one("describe", "set a topic's description")
    .argument("<text...>", "what belongs in it")
    .option("--title <text>", "set its title too")
    .action(async (topic: string, words: string[], { title }: { title?: string }) =>
      printOrganised(
        shell,
        await shell.app.topics.describe({ cwd: shell.cwd, topic, title, description: words.join(" ") }),
      ),
    );

  for (const [verb, description] of LINKS) {
    one(verb, description)
      .argument("<parent>", "the topic above it")
      .action(async (topic: string, parent: string) =>
        printOrganised(shell, await shell.app.topics[verb]({ cwd: shell.cwd, topic, parent })),
      );
  }

  one("rename", "change a topic's slug, in topics.yaml and in every page")
    .argument("<new>", "the new slug")
    .action(async (topic: string, to: string) =>
      printOrganised(shell, await shell.app.topics.rename({ cwd: shell.cwd, topic, to })),
    );

  one("delete", "remove a topic from topics.yaml and from every page; the pages stay").action(
    async (topic: string) => printOrganised(shell, await shell.app.topics.delete({ cwd: shell.cwd, topic })),
  );
};
