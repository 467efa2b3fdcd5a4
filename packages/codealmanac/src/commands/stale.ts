import { realpathSync } from "node:fs";
import type { DoubtfulPage, StaleReason, WikiScope } from "@codealmanac/core";
import { Option } from "commander";
import type { CommandDefinition } from "../shell.js";
import { type Annotation, annotationLines } from "../terminal/annotations.js";
import { SEVERITY_OF_LEVEL, styledAs, whatChanged } from "../terminal/levels.js";
import { type Line, oneLine, styled } from "../terminal/text.js";
import { addScopeFlags, withLeftOutNotice } from "./wiki-scope.js";

interface StaleOptions extends WikiScope {
  base?: string;
  leads?: boolean;
  check?: boolean;
  format?: string;
}

const HOW_TO_SETTLE =
  "Have an agent mend them with `codealmanac garden`, or check a page yourself and run `codealmanac verify PAGE`.";

const WHERE_TO_SETTLE = "Those commands work on one wiki, so run them in its folder.";

export const staleCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("stale")
    .description("find the passages that the code has left behind; needs no model")
    .argument("[pages...]", "only these pages, each by its id, its path, or the last part of its id")
    .option("--base <ref>", "consider only what this branch has changed since it left this ref")
    .option("--leads", "also report weaker signs")
    .option("--check", "exit with 1 if a page is broken")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "github"]))
    .action((names: string[], { base, leads, check, format, ...scope }: StaleOptions) =>
      withLeftOutNotice(shell, scope, async () => {
        const only = names.length > 0 ? names : undefined;
        const pages = await shell.app.wiki.stale({
          cwd: shell.cwd,
          pages: only,
          strict: true,
          base,
          check,
          leads,
          ...scope,
        });
        shell.print(pages, () =>
          format === "github"
            ? annotationLines(pages.flatMap(annotationsOf))
            : report(pages, shell.hint(HOW_TO_SETTLE), shell.cwd),
        );
        if (pages.length === 0) shell.tell(["No stale page was found."]);
        if (check && pages.some(({ level }) => level === "broken")) shell.host.exitCode = 1;
      }),
    );
  addScopeFlags(command);
};

/** Pages of the wiki in `cwd` need no name of a wiki, so `--all` reads the same in a repository that has only one. */
function report(pages: DoubtfulPage[], advice: string, cwd: string): Line[] {
  if (pages.length === 0) return [];
  const here = realpathSync.native(cwd);
  const someElsewhere = pages.some(({ wiki }) => wiki !== undefined && wiki !== here);
  const nameOf = ({ id, ref }: DoubtfulPage) => (someElsewhere ? (ref ?? id) : id);
  const lines = pages.flatMap((page) => pageLines(nameOf(page), page));
  return [...lines, advice, ...(someElsewhere ? [WHERE_TO_SETTLE] : [])];
}

const pageLines = (name: string, { level, reasons }: DoubtfulPage): Line[] => [
  [styledAs(level, level.padEnd(9)), styled("bold", oneLine(name))],
  ...reasons.flatMap(reasonLines),
  "",
];

function reasonLines(reason: StaleReason): Line[] {
  const { level, line, endLine, quote } = reason;
  const place = endLine > line ? `lines ${line}-${endLine}` : `line ${line}`;
  return [
    [`  ${place}, `, styledAs(level, level), `: ${oneLine(whatChanged(reason))}`],
    ...(quote ? [[styled("dim", `    > ${oneLine(quote)}`)]] : []),
  ];
}

const annotationsOf = ({ repositoryPath, reasons }: DoubtfulPage): Annotation[] =>
  reasons.map((reason) => ({
    severity: SEVERITY_OF_LEVEL[reason.level],
    file: repositoryPath,
    line: reason.line,
    endLine: reason.endLine,
    title: reason.kind,
    message: whatChanged(reason),
  }));
