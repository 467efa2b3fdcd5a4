const ticksFor = (text: string, least: number) =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function fencedDiff(patch: string): string {
  const fence = ticksFor(patch, 3);
  return `${fence}diff\n${patch.replace(/\n$/, "")}\n${fence}`;
}

export function codeSpan(text: string): string {
  const ticks = ticksFor(text, 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${text.replace(/\p{Cc}/gu, "?")}${pad}${ticks}`;
}

/** Inside a quote, a heading cannot pass for another speaker's, and an open fence ends with the quote. */
export function quoted(text: string | null | undefined): string {
  if (!text?.trim()) return "";
  return text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : ">"))
    .join("\n");
}

export const paragraphs = (...blocks: string[]) => blocks.filter(Boolean).join("\n\n");
