import { isDeepStrictEqual } from "node:util";
import { isMap, isPair, isScalar, isSeq, type Pair, parseDocument } from "yaml";
import { isFields, readFrontmatter, topLevelBlocks } from "../pages/frontmatter.js";
import { isLeftOpen } from "./open-yaml.js";
import { EditRefusedError } from "./refusal.js";
import { applySplices, type Splice } from "./splice.js";

/** Keys and list positions, from the top of the document. */
export type YamlPath = (string | number)[];

/** Where a path leads in the parsed text. */
export interface YamlPlace {
  /** Undefined when nothing is there. */
  node: unknown;
  /** The key and value, when the parent is a map that has the key. */
  pair?: Pair;
  /** The position in the parent, or -1. */
  at: number;
  parent?: YamlPlace;
}

const BY_HAND = "Correct the YAML, or make this change by hand.";
const parse = (yaml: string) => parseDocument(yaml, { uniqueKeys: false, prettyErrors: false });

const child = (value: unknown, key: string | number): unknown =>
  typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? Reflect.get(value, key)
    : undefined;

/** What the YAML holds at a path, or undefined. */
export const valueAt = (yaml: string, path: YamlPath) =>
  path.reduce<unknown>(child, readFrontmatter(yaml).data);

/** Undefined removes what is at the path. */
export function withValue(data: unknown, [key, ...rest]: YamlPath, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue(child(data, key), rest, value);
  if (typeof key !== "number") return { ...(isFields(data) ? data : {}), [key]: next };
  const items: unknown[] = Array.isArray(data) ? data : [];
  return items.toSpliced(key, 1, ...(next === undefined ? [] : [next]));
}

/**
 * Splices the text, and reads it back: unless it then means what `expect` makes of the old data, the edit is
 * refused. That covers whatever the splices do not foresee, such as an anchor that another key shares.
 */
export function editAt(
  yaml: string,
  path: YamlPath,
  plan: (text: string, place: YamlPlace) => Splice[],
  expect: (data: unknown) => unknown,
): string {
  const before = readFrontmatter(yaml);
  const invalid = parse(yaml).errors.length > 0;
  const [start, end] = invalid ? soundBlock(yaml, path, before.problems[0]?.message) : [0, yaml.length];
  const text = yaml.slice(start, end);
  const place = path.reduce(descend, { node: parse(text).contents, at: -1 });
  const edited = yaml.slice(0, start) + applySplices(text, plan(text, place)) + yaml.slice(end);
  const after = readFrontmatter(edited);
  const faithful = isDeepStrictEqual(comparable(after.data), comparable(expect(before.data)));
  if (faithful && after.problems.length <= before.problems.length) return edited;
  throw new EditRefusedError(
    `\`${path.join(".")}\` is repeated, shared through an anchor, or written unusually`,
    BY_HAND,
  );
}

function descend(parent: YamlPlace, key: string | number): YamlPlace {
  const items: unknown[] = isMap(parent.node) || isSeq(parent.node) ? parent.node.items : [];
  const hasKey = (item: unknown) => isPair(item) && isScalar(item.key) && item.key.source === key;
  const at = typeof key === "number" ? key : items.findIndex(hasKey);
  const item = items[at];
  return isPair(item) ? { node: item.value, pair: item, at, parent } : { node: item, at, parent };
}

/** A block scalar keeps its last line ending, and a key set to undefined is no key. */
const comparable = (data: unknown): unknown =>
  JSON.parse(JSON.stringify(data, (_, value: unknown) => (typeof value === "string" ? value.trim() : value)));

/** In invalid YAML, the lines of one top-level key, if they are valid and no open quote or bracket reaches them. */
function soundBlock(yaml: string, [key]: YamlPath, fault = "the YAML is not valid"): [number, number] {
  let start = 0;
  for (const block of topLevelBlocks(yaml)) {
    const { errors } = parse(block);
    const isWanted = block.split(":", 1)[0]?.trim() === key;
    const leftOpen = errors.length > 0 && isLeftOpen(block);
    if (leftOpen || (isWanted && errors.length > 0)) throw new EditRefusedError(fault, BY_HAND);
    if (isWanted) return [start, start + block.length];
    start += block.length;
  }
  if (Object.keys(readFrontmatter(yaml).data).length === 0) throw new EditRefusedError(fault, BY_HAND);
  return [start, start];
}
