import type { ShownPage } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { type Line, oneLine, styled } from "../terminal/text.js";

interface Part {
  description: string;
  fields: (keyof ShownPage)[];
  lines(page: ShownPage): Line[];
}

const list = (field: "links" | "backlinks" | "files", description: string): Part => ({
  description,
  fields: [field],
  lines: (page) => page[field].map(oneLine),
});

const PARTS: Record<string, Part> = {
  meta: {
    description: "the details of the page, without its text",
    fields: [
      "title",
      "summary",
      "path",
      "topics",
      "archived",
      "supersededBy",
      "files",
      "sources",
      "links",
      "backlinks",
    ],
    lines: metaLines,
  },
  lead: { description: "the first paragraph", fields: ["lead"], lines: ({ lead }) => [lead] },
  links: list("links", "the pages that it links to"),
  backlinks: list("backlinks", "the pages that link to it"),
  files: list("files", "the files that it refers to"),
  body: { description: "the text", fields: ["body"], lines: ({ body }) => [trimmed(body)] },
};

export const showCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("show")
    .description("print a page, with its links, backlinks, files and sources")
    .argument("<page>", "a page's id, its path, or the last part of its id; add #heading for one section");
  for (const [name, { description }] of Object.entries(PARTS))
    command.option(`--${name}`, `only ${description}`);

  command.action(async (name: string, flags: Record<string, boolean>) => {
    const page = await shell.app.wiki.show({ cwd: shell.cwd, page: name });
    const asked = Object.entries(PARTS).filter(([flag]) => flags[flag]);
    if (asked.length === 0) return shell.print(page, () => [...metaLines(page), "", trimmed(page.body)]);
    const fields = asked.flatMap(([, part]) => part.fields);
    shell.print({ id: page.id, ...Object.fromEntries(fields.map((field) => [field, page[field]])) }, () =>
      asked.flatMap(([flag, part]) => [
        ...(asked.length > 1 ? [[styled("dim", `${flag}:`)]] : []),
        ...part.lines(page),
      ]),
    );
  });
};

const trimmed = (body: string) => body.replace(/^\s*\n/, "").trimEnd();

function metaLines(page: ShownPage): Line[] {
  const sources = page.sources.map(({ id, type, target, title }) =>
    [id && `[@${id}]`, target ?? title ?? type].join(" "),
  );
  const facts = Object.entries({
    path: [page.path],
    "superseded by": page.supersededBy ? [page.supersededBy] : [],
    topics: page.topics,
    files: page.files,
    sources,
    links: page.links,
    backlinks: page.backlinks,
  }).filter(([, values]) => values.length > 0);
  return [
    [styled("bold", page.title), ...(page.archived ? [styled("yellow", " (archived)")] : [])],
    ...(page.summary ? [page.summary] : []),
    ...facts.map(([name, values]) => [styled("dim", `${name}: `), values.map(oneLine).join(", ")]),
  ];
}
