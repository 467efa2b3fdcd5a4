/** The first `most` different names, and a count of the rest. */
export function namesInBrief(names: string[], { most = 10, separator = "; " } = {}): string {
  const unique = [...new Set(names)];
  const rest = unique.length > most ? [`and ${unique.length - most} more`] : [];
  return [...unique.slice(0, most), ...rest].join(separator);
}
