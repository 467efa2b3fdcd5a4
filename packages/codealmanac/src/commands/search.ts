import type { SearchHit } from "@codealmanac/core";
import { InvalidArgumentError } from "commander";
import type { CommandDefinition } from "../shell.js";
import { type Line, oneLine, styled } from "../terminal/text.js";

interface SearchOptions {
  topic?: string;
  mentions?: string;
  limit?: number;
  includeArchive?: boolean;
}

export const searchCommand: CommandDefinition = (program, shell) => {
  program
    .command("search")
    .description("find pages, best first")
    .argument("[words...]", "what to look for; put -- before a word that starts with a dash")
    .option("--topic <topic>", "only pages with this topic")
    .option("--mentions <path>", "only pages that refer to this file or folder")
    .option("--limit <count>", "the most pages to give (default: 10)", parseLimit)
    .option("--include-archive", "search archived pages too")
    .action(async (words: string[], options: SearchOptions) => {
      const hits = await shell.app.wiki.search({ cwd: shell.cwd, query: words.join(" "), ...options });
      shell.print(hits, () => hits.flatMap(hitLines));
      if (hits.length === 0) shell.tell(["No page matches. See every page with: codealmanac list"]);
    });
};

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

function hitLines({ id, title, heading, excerpt }: SearchHit): Line[] {
  const place = heading && heading !== title ? `${title} > ${heading}` : title;
  return [[styled("bold", oneLine(id)), `  ${place}`], ...(excerpt ? [[styled("dim", `  ${excerpt}`)]] : [])];
}
