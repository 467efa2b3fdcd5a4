import { startOf } from "../editing/yaml-layout.js";
import { placeFinder, type YamlPath } from "../editing/yaml-place.js";
import { slugOf } from "../links/ids.js";
import { lineCounter } from "../markdown/lines.js";
import { isFields, readYaml } from "../pages/frontmatter.js";
import { decodeText } from "../text/decode.js";

/** What topics.yaml declares. */
export interface Topics {
  /** Each declared topic's parents, all as slugs. */
  parents: Map<string, string[]>;
  entries: DeclaredTopic[];
  problems: { message: string; fix?: string; line?: number }[];
  /** Where a topic is first declared. */
  lineOf(slug: string): number | undefined;
}

/** One entry of topics.yaml, as written and unchecked. */
export interface DeclaredTopic {
  name: unknown;
  entry: unknown;
  /** The keys and positions that lead to it. */
  path: (string | number)[];
}

/** A larger topics.yaml is not parsed. */
export const MAX_TOPICS_BYTES = 1024 * 1024;

/** Reads a `topics:` list of entries, or a map from slug to entry. Faults go to `problems`. */
export function readTopics(bytes: Uint8Array = new Uint8Array()): Topics {
  if (bytes.length > MAX_TOPICS_BYTES) return unread("it is over 1 MB; shorten it");
  const text = decodeText(bytes)?.text.replace(/\r(?!\n)/g, "\n");
  if (text === undefined) return unread("it is not text; save it as UTF-8");
  const { data, problems: faults } = readYaml(text, { subject: "the YAML", firstLine: 1 });
  const problems: Topics["problems"] = faults.map(({ code: _, ...fault }) => fault);
  const entries = topicEntriesOf(data);
  const lineAt = lineFinder(text);
  const declared = new Map<string, { path: YamlPath; parents: Set<string> }>();
  for (const { name, entry, path } of entries) {
    if (typeof name !== "string") {
      problems.push({
        message: `the entry ${JSON.stringify(entry)} has no slug; give it one`,
        line: lineAt(path),
      });
      continue;
    }
    const listed = [isFields(entry) ? (entry.parents ?? []) : []].flat();
    const names = listed.filter((parent) => typeof parent === "string");
    if (names.length < listed.length)
      problems.push({
        message: `the parents of ${name} must be a list of slugs`,
        line: lineAt([...path, "parents"]),
      });
    const topic = declared.get(slugOf(name)) ?? { path, parents: new Set() };
    for (const parent of names) topic.parents.add(slugOf(parent));
    declared.set(slugOf(name), topic);
  }
  const parents = new Map([...declared].map(([slug, topic]) => [slug, [...topic.parents]]));
  return { parents, entries, problems, lineOf: (slug) => lineAt(declared.get(slug)?.path) };
}

const unread = (message: string): Topics => ({ ...readTopics(), problems: [{ message }] });

/** Lines are needed only for faults, so the text is parsed for them only when one is asked for. */
function lineFinder(text: string): (path: YamlPath | undefined) => number | undefined {
  const lineAt = lineCounter(text);
  let placeOf: ReturnType<typeof placeFinder> | undefined;
  return (path) => {
    placeOf ??= placeFinder(text);
    const place = path && placeOf(path);
    const node = place?.pair ?? place?.node;
    return node ? lineAt(startOf(node)) : undefined;
  };
}

/** The key that names a list's entry. People write `name` for `slug`. */
export const slugKeyOf = (entry: Record<string, unknown>) =>
  !entry.slug && "name" in entry ? "name" : "slug";

/** Where the entries are: in a list under `topics`, in a map under it, or in a map at the top. */
export function shapeOf(data: Record<string, unknown>): "list" | "nested" | "map" {
  const { topics } = data;
  const keys = Object.keys(data).length;
  if (Array.isArray(topics) || topics === null || keys === 0) return "list";
  return isFields(topics) && keys === 1 ? "nested" : "map";
}

/** The entries of a parsed topics.yaml, whichever shape it has. */
export function topicEntriesOf(data: Record<string, unknown>): DeclaredTopic[] {
  const { topics } = data;
  const shape = shapeOf(data);
  if (shape === "list") {
    const list: unknown[] = Array.isArray(topics) ? topics : [];
    return list.map((entry, at) => ({
      name: isFields(entry) ? entry[slugKeyOf(entry)] : entry,
      entry,
      path: ["topics", at],
    }));
  }
  const [map, above] = shape === "nested" && isFields(topics) ? [topics, ["topics"]] : [data, []];
  return Object.entries(map).map(([name, entry]) => ({ name, entry, path: [...above, name] }));
}
