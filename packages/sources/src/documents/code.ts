/** Whether a font's name is that of one in which code is usually set. */
export const isCodeFont = (name: string): boolean =>
  /mono(?!type)|nimbusmon|consolas|courier|menlo|monaco|lucida ?console|(?:source|fira|cascadia) ?code|cmtt/i.test(
    name,
  );

export const longestBackticks = (code: string): number =>
  (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

export function fenced(code: string, language = ""): string {
  const fence = "`".repeat(Math.max(longestBackticks(code) + 1, 3));
  return `${fence}${language}\n${code}\n${fence}`;
}
