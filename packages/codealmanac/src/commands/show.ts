import type { ShownPage } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { type Line, oneLine, styled } from "../terminal/text.js";

export const showCommand: CommandDefinition = (program, shell) => {
  program
    .command("show")
    .description("print a page, with its links, backlinks, files and sources")
    .argument("<page>", "an id, a path or a unique last part; add #heading for one section")
    .action(async (name: string) => {
      const page = await shell.app.wiki.show({ cwd: shell.cwd, page: name });
      shell.print(page, () => pageLines(page));
    });
};

function pageLines(page: ShownPage): Line[] {
  const sources = page.sources.map(({ id, type, target }) => [id && `[@${id}]`, target ?? type].join(" "));
  const facts = Object.entries({
    path: [page.path],
    topics: page.topics,
    files: page.files,
    sources,
    links: page.links,
    backlinks: page.backlinks,
  }).filter(([, values]) => values.length > 0);
  return [
    [styled("bold", page.title)],
    ...(page.summary ? [page.summary] : []),
    ...facts.map(([name, values]) => [styled("dim", `${name}: `), values.map(oneLine).join(", ")]),
    "",
    page.body.replace(/^\s*\n/, "").trimEnd(),
  ];
}
