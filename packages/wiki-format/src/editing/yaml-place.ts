import { isDeepStrictEqual } from "node:util";
import { isMap, isPair, isScalar, isSeq, type Pair, parseDocument, type YAMLMap } from "yaml";
import { isFields, isTooDeep, readYaml, topLevelBlocks } from "../pages/frontmatter.js";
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

interface PlannedEdit {
  path: YamlPath;
  plan(text: string, place: YamlPlace): Splice[];
}

const BY_HAND = "Correct the YAML, or make this change by hand.";
const parse = (yaml: string) => parseDocument(yaml, { uniqueKeys: false, prettyErrors: false });

const child = (value: unknown, key: string | number): unknown =>
  typeof value === "object" && value !== null && Object.hasOwn(value, key)
    ? Reflect.get(value, key)
    : undefined;

/** No limit of size applies here, since topics.yaml may be larger than frontmatter. Its callers see to theirs. */
const read = (yaml: string) => readYaml(yaml, { subject: "the frontmatter", firstLine: 2 });

/** All that the YAML holds. */
export const dataOf = (yaml: string) => read(yaml).data;

/** What parsed data holds at a path, or undefined. */
export const valueIn = (data: unknown, path: YamlPath) => path.reduce<unknown>(child, data);

/** What the YAML holds at a path, or undefined. */
export const valueAt = (yaml: string, path: YamlPath) => valueIn(dataOf(yaml), path);

/** Parses the YAML once, and gives a function that tells where a path leads in it. */
export function placeFinder(yaml: string): (path: YamlPath) => YamlPlace {
  const top: YamlPlace = { node: isTooDeep(yaml) ? undefined : parse(yaml).contents, at: -1 };
  return (path) => path.reduce(descend, top);
}

/** Undefined removes what is at the path. */
export function withValue(data: unknown, [key, ...rest]: YamlPath, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue(child(data, key), rest, value);
  if (typeof key !== "number") return { ...(isFields(data) ? data : {}), [key]: next };
  const items: unknown[] = Array.isArray(data) ? data : [];
  return items.toSpliced(key, 1, ...(next === undefined ? [] : [next]));
}

/** As `withValue`, for many places that exist. Positions in lists are those before any change, in rising order. */
export function withValues(data: unknown, changes: { path: YamlPath; value?: unknown }[]): unknown {
  // Copying through JSON parts the values that an anchor shares.
  const copy: unknown = JSON.parse(JSON.stringify(data));
  for (const { path, value } of changes.toReversed()) {
    const [owner, key = ""] = [valueIn(copy, path.slice(0, -1)), path.at(-1)];
    if (Array.isArray(owner) && value === undefined) owner.splice(Number(key), 1);
    else if (typeof owner === "object" && owner !== null) Reflect.set(owner, key, value);
  }
  return copy;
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
  return editEach(yaml, [{ path, plan }], expect);
}

/** As `editAt`, for many places at the cost of one. Their splices may not overlap. */
export function editEach(yaml: string, edits: PlannedEdit[], expect: (data: unknown) => unknown): string {
  const path = edits[0]?.path;
  if (!path) return yaml;
  const before = read(yaml);
  const invalid = before.problems.length > 0 && (isTooDeep(yaml) || parse(yaml).errors.length > 0);
  const [start, end] = invalid ? soundBlock(yaml, path, before.problems[0]?.message) : [0, yaml.length];
  const text = yaml.slice(start, end);
  const placeOf = placeFinder(text);
  const splices = edits.flatMap((edit) => edit.plan(text, placeOf(edit.path)));
  const edited = yaml.slice(0, start) + applySplices(text, splices) + yaml.slice(end);
  const after = read(edited);
  const faithful = isDeepStrictEqual(comparable(after.data), comparable(expect(before.data)));
  if (faithful && after.problems.length <= before.problems.length) return edited;
  throw new EditRefusedError(
    `\`${path.join(".")}\`${edits.length > 1 ? ", or a value like it," : ""} is repeated, shared through an anchor, or written unusually`,
    BY_HAND,
  );
}

function descend(parent: YamlPlace, key: string | number): YamlPlace {
  const { node } = parent;
  const items: unknown[] = isMap(node) || isSeq(node) ? node.items : [];
  const at = typeof key === "number" ? key : ((isMap(node) ? positionsIn(node).get(key) : undefined) ?? -1);
  const item = items[at];
  return isPair(item) ? { node: item.value, pair: item, at, parent } : { node: item, at, parent };
}

const positions = new WeakMap<YAMLMap, Map<unknown, number>>();

/** Where each key of a map first stands. */
function positionsIn(map: YAMLMap): Map<unknown, number> {
  const known =
    positions.get(map) ??
    new Map(
      map.items.map(({ key }, at): [unknown, number] => [isScalar(key) ? key.source : key, at]).reverse(),
    );
  positions.set(map, known);
  return known;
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
  if (Object.keys(dataOf(yaml)).length === 0) throw new EditRefusedError(fault, BY_HAND);
  return [start, start];
}
