/** A run of at least `least` backticks that is longer than any in `code`. */
const ticksFor = (code: string, least: number) =>
  "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function fenced(code: string, language = ""): string {
  const fence = ticksFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

export function codeSpan(code: string): string {
  const ticks = ticksFor(code, 1);
  const pad = ticks.length > 1 ? " " : "";
  return `${ticks}${pad}${code}${pad}${ticks}`;
}
