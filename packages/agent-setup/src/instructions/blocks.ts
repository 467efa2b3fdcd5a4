import type { Addition } from "../addition.js";
import { textBlock } from "../block.js";
import { jsonEntry } from "../json.js";

const WORDS_MARK = "<!-- codealmanac:start -->";

const SEARCH = /`codealmanac (?:--wiki "([^"]+)" )?search "words"`/;
const searchIn = (wiki?: string) => `\`codealmanac ${wiki ? `--wiki "${wiki}" ` : ""}search "words"\``;

/** What setup tells every agent. Words that were written for another wiki are changed, or taken out, all the same. */
export function instructionBlock(path: string, wiki?: string): Addition {
  const block = wordsFor(path, wiki);
  const inBlock = (text: string) => text.slice(text.indexOf(WORDS_MARK));
  return {
    ...block,
    add(text) {
      if (text === undefined || !block.isIn(text)) return block.add(text);
      return text.slice(0, text.indexOf(WORDS_MARK)) + inBlock(text).replace(SEARCH, searchIn(wiki));
    },
    remove: (text) => wordsFor(path, SEARCH.exec(inBlock(text))?.[1]).remove(text),
  };
}

const wordsFor = (path: string, wiki?: string) =>
  textBlock(path, "a few lines on how to use the wiki", [
    WORDS_MARK,
    "This project has a wiki of what the code cannot tell you: decisions, constraints and traps.",
    `Before you change unfamiliar code, call the codealmanac MCP tool \`context\` or \`search\`, or run ${searchIn(wiki)}.`,
    "Where a page and the code disagree, trust the code and say so.",
    "<!-- codealmanac:end -->",
  ]);

/** In a file that was there before, the words follow a line break, even if the file was empty. */
export const startsWithWords = (text: string) => text.replace(/^\xef\xbb\xbf/, "").startsWith(WORDS_MARK);

/** Has Claude Code load `target`, which `CLAUDE.md` would otherwise hide. */
export const claudeImport = (target: string) =>
  textBlock("CLAUDE.md", `an import, so that Claude Code loads ${target} too`, [
    `<!-- codealmanac:import ${target} -->`,
    `@${target}`,
  ]);

/**
 * Has OpenCode load `name`, which a file of setup's would otherwise hide. JSON has no comments, so the entry is a glob
 * whose second choice matches nothing and says whose it is. `--remove` thus never takes an entry of the team's.
 */
export function openCodeEntry(path: string, name: string): Addition {
  const value = `{${name},added-by-codealmanac-setup}`;
  const what = `an entry, so that OpenCode still loads ${name}`;
  return jsonEntry({ path, what, keys: ["instructions"], value, mark: value });
}

/** Takes out what an earlier setup added, now that it hides a file or is a second copy. */
export const withdrawal = (addition: Addition, keepsFile: boolean): Addition => ({
  ...addition,
  what: "takes back earlier lines that hid or repeated another file",
  add: (text) => (text && addition.remove(text)) ?? (keepsFile ? "" : undefined),
});
