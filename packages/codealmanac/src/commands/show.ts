import {
  type MarkedPage,
  markOf,
  markPage,
  nameBeside,
  retiredLabel,
  type ShownPage,
  type StaleReason,
  type WikiScope,
} from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { type Line, oneLine, styled } from "../terminal/text.js";
import { addReadScopeFlags } from "./wiki-scope.js";

interface Part {
  description: string;
  fields: (keyof ShownPage)[];
  lines(page: MarkedPage): Line[];
  /** The doubts that bear on the part. A part without this needs no check of the page. */
  doubts?(page: MarkedPage): StaleReason[];
}

const list = (field: "links" | "backlinks" | "files", description: string): Part => ({
  description,
  fields: [field],
  lines: (page) => page[field].map((name) => oneLine(field === "files" ? name : nameBeside(page, name))),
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
    doubts: ({ stale }) => stale,
  },
  lead: {
    description: "the first paragraph",
    fields: ["lead"],
    lines: ({ lead }) => [lead],
    doubts: doubtsOnLead,
  },
  links: list("links", "the pages that it links to"),
  backlinks: list("backlinks", "the pages that link to it"),
  files: list("files", "the files that it refers to"),
  body: {
    description: "the text",
    fields: ["body"],
    lines: ({ body }) => [trimmed(body)],
    doubts: ({ stale, bodyLine }) => stale.filter(({ line }) => line >= bodyLine),
  },
};

export const showCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("show")
    .description("print a page, with its links, backlinks, files and sources")
    .argument(
      "<page>",
      "a page's id, its path, or the last part of its id; add #heading for one section, or WIKI: in front",
    );
  for (const [name, { description }] of Object.entries(PARTS))
    command.option(`--${name}`, `only ${description}`);
  addReadScopeFlags(command);

  command.action(async (name: string, { all, also, ...flags }: WikiScope & Record<string, unknown>) => {
    const asked = Object.entries(PARTS).filter(([flag]) => flags[flag]);
    const check = asked.length === 0 || asked.some(([, part]) => part.doubts);
    const page = await shell.app.wiki.show({ cwd: shell.cwd, page: name, check, all, also, anyFolder: true });
    if (asked.length === 0) return shell.print(page, () => pageLines(page));
    const fields = asked.flatMap(([, part]) => part.fields);
    const doubts = new Set(asked.flatMap(([, part]) => part.doubts?.(page) ?? []));
    const stale = page.stale.filter((reason) => doubts.has(reason));
    const parts = Object.fromEntries(fields.map((field) => [field, page[field]]));
    const linked = new Set(
      fields.flatMap((field) => (field === "links" || field === "backlinks" ? page[field] : [])),
    );
    const retiredLinks = (page.retiredLinks ?? []).filter(({ id }) => linked.has(id));
    shell.print(
      {
        id: page.id,
        wiki: page.wiki,
        ref: page.ref,
        unchecked: page.unchecked,
        retired: page.retired,
        draft: page.draft,
        retiredLinks: retiredLinks.length > 0 ? retiredLinks : undefined,
        ...parts,
        ...(check && { stale, notChecked: page.notChecked }),
      },
      () =>
        asked.flatMap(([flag, part]) => [
          ...(asked.length > 1 ? [[styled("dim", `${flag}:`)]] : []),
          ...part.lines(page),
        ]),
    );
    // A part may be piped into a program, so it is printed as it is written, and its marks go to stderr.
    if (program.opts().json) return;
    if (!flags.meta && retiredLinks.length > 0)
      shell.tell(
        retiredLinks.map((link) => oneLine(`${nameBeside(page, link.id)} is ${retiredLabel(link, page)}.`)),
      );
    if (check)
      shell.tell([
        ...stale.map((reason) => markOf(reason, `line ${reason.line}`)),
        ...markPage({ ...page, stale: [] }).notes,
      ]);
  });
};

function pageLines(page: MarkedPage): Line[] {
  const { body, notes } = markPage(page);
  return [...metaLines(page), ...notes, "", trimmed(body)];
}

function doubtsOnLead({ body, bodyLine, lead, stale }: MarkedPage): StaleReason[] {
  if (lead === "") return [];
  const lastLineOf = (end: number) => bodyLine + body.slice(0, end).split("\n").length - 1;
  // A heading above the lead may hold the same words, so the start of a line is tried first.
  const atLineStart = `\n${body}`.indexOf(`\n${lead}`);
  const start = atLineStart === -1 ? body.indexOf(lead) : atLineStart;
  const [first, last] = [lastLineOf(start), lastLineOf(start + lead.length)];
  return stale.filter(({ line }) => first <= line && line <= last);
}

const trimmed = (body: string) => body.replace(/^\s*\n/, "").trimEnd();

function metaLines(page: MarkedPage): Line[] {
  const sources = page.sources.map(({ id, type, target, title }) =>
    [id && `[@${id}]`, target ?? title ?? type].join(" "),
  );
  const statuses = new Map(page.retiredLinks?.map(({ id, status }) => [id, status]));
  const marked = (id: string) => nameBeside(page, id) + (statuses.has(id) ? ` (${statuses.get(id)})` : "");
  const facts = Object.entries({
    wiki: page.wiki ? [page.wiki] : [],
    path: [page.path],
    "superseded by": page.supersededBy ? [nameBeside(page, page.supersededBy)] : [],
    topics: page.topics,
    files: page.files,
    sources,
    links: page.links.map(marked),
    backlinks: page.backlinks.map(marked),
  }).filter(([, values]) => values.length > 0);
  const state = page.archived ? "archived" : page.retired?.status;
  return [
    [styled("bold", page.title), ...(state ? [styled("yellow", ` (${state})`)] : [])],
    ...(page.summary ? [page.summary] : []),
    ...facts.map(([name, values]) => [styled("dim", `${name}: `), values.map(oneLine).join(", ")]),
  ];
}
