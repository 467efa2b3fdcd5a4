import type { Line } from "./text.js";

/** Makes the commands that a hint names work on the folder `wiki` too. `init` is about a wiki of ours, and is left. */
export function withWikiFlag(lines: Line[], wiki: string, commands: string[]): Line[] {
  const names = commands.filter((name) => name !== "init").join("|");
  const command = new RegExp(`(?<=\`|: )codealmanac (?=(?:${names})\\b)`, "g");
  const word = /^[\w./@+-]+$/.test(wiki) ? wiki : `'${wiki.replaceAll("'", "'\\''")}'`;
  const flagged = (text: string) => text.replace(command, () => `codealmanac --wiki ${word} `);
  return lines.map((line) =>
    [line]
      .flat()
      .map((part) => (typeof part === "string" ? flagged(part) : { ...part, text: flagged(part.text) })),
  );
}
