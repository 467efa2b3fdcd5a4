/** Whether a font's name is that of one in which code is usually set. */
export const isCodeFont = (name: string): boolean =>
  /mono(?!type)|nimbusmon|consolas|courier|menlo|monaco|lucida ?console|(?:source|fira|cascadia) ?code|cmtt/i.test(
    name,
  );
