import { isScalar, parseDocument } from "yaml";

/** What an edit can write. */
export type YamlValue = string | string[] | { [key: string]: YamlValue };

// Older readers take these for booleans.
const UNSURE = /^(?:y|n|yes|no|on|off)$|[\p{Cc}\u2028\u2029\uFEFF]/iu;

/** On one line. Text is quoted as `like` is, or else only where it must be. */
export function inline(value: YamlValue, inFlow: boolean, like?: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, true, like)).join(", ")}]`;
  if (typeof value !== "string") return `{${pairsOf(value, true).join(", ")}}`;
  const style = isScalar(like) ? like.type : undefined;
  if (style === "QUOTE_DOUBLE" || UNSURE.test(value)) return JSON.stringify(value);
  if (style === "QUOTE_SINGLE") return `'${value.replaceAll("'", "''")}'`;
  const { contents, errors } = parseDocument(value);
  const isPlain = errors.length === 0 && isScalar(contents) && contents.value === value;
  return isPlain && !(inFlow && /[,[\]{}]/.test(value)) ? value : JSON.stringify(value);
}

/** In block style, a line for each key. */
export function blockLines(value: YamlValue, like?: unknown): string[] {
  if (!isRecord(value)) return [inline(value, false, like)];
  return Object.entries(value).flatMap(([key, item]) =>
    isRecord(item) && Object.keys(item).length > 0
      ? [`${inline(key, false)}:`, ...blockLines(item).map((line) => `  ${line}`)]
      : pairsOf({ [key]: item }, false),
  );
}

export const itemLines = (value: YamlValue, like?: unknown) =>
  blockLines(value, like).map((line, at) => (at === 0 ? "- " : "  ") + line);

export const pairsOf = (record: Record<string, YamlValue>, inFlow: boolean) =>
  Object.entries(record).map(([key, value]) => `${inline(key, inFlow)}: ${inline(value, inFlow)}`);

export const isRecord = (value: YamlValue): value is Record<string, YamlValue> =>
  typeof value !== "string" && !Array.isArray(value);
