import { slugOf } from "../links/ids.js";
import { isFields, readYaml } from "../pages/frontmatter.js";
import { decodeText } from "../text/decode.js";

/** What topics.yaml declares. */
export interface Topics {
  /** Each declared topic's parents, all as slugs. */
  parents: Map<string, string[]>;
  problems: { message: string; fix?: string; line?: number }[];
  /** Where a topic is declared, as far as its text tells. */
  lineOf(slug: string): number | undefined;
}

/** One entry of topics.yaml, as written and unchecked. */
export interface DeclaredTopic {
  name: unknown;
  entry: unknown;
  /** The keys and positions that lead to it. */
  path: (string | number)[];
}

/** Reads a `topics:` list of entries, or a map from slug to entry. Faults go to `problems`. */
export function readTopics(bytes: Uint8Array = new Uint8Array()): Topics {
  const parents = new Map<string, string[]>();
  const text = decodeText(bytes)?.text;
  const lineOf = (slug: string) =>
    (text ?? "").split("\n").findIndex((line) => slugOf(nameOn(line)) === slug) + 1 || undefined;
  if (text === undefined)
    return { parents, lineOf, problems: [{ message: "it is not text; save it as UTF-8" }] };
  const { data, problems: faults } = readYaml(text, { subject: "the YAML", firstLine: 1 });
  const problems: Topics["problems"] = faults.map(({ code: _, ...fault }) => fault);
  for (const { name, entry } of topicEntriesOf(data)) {
    if (typeof name !== "string") {
      problems.push({ message: `the entry ${JSON.stringify(entry)} has no slug; give it one` });
      continue;
    }
    const listed = [isFields(entry) ? (entry.parents ?? []) : []].flat();
    const names = listed.filter((parent) => typeof parent === "string");
    if (names.length < listed.length)
      problems.push({ message: `the parents of ${name} must be a list of slugs` });
    parents.set(slugOf(name), [...new Set([...(parents.get(slugOf(name)) ?? []), ...names.map(slugOf)])]);
  }
  return { parents, problems, lineOf };
}

/** The topic that a line may declare: the value of its `slug`, or else its key. */
function nameOn(line: string): string {
  const at = line.lastIndexOf("slug:");
  return (at === -1 ? /^([^:]*):/.exec(line) : /^slug:([^,}]*)/.exec(line.slice(at)))?.[1] ?? "";
}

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
      name: isFields(entry) ? entry.slug : entry,
      entry,
      path: ["topics", at],
    }));
  }
  const [map, above] = shape === "nested" && isFields(topics) ? [topics, ["topics"]] : [data, []];
  return Object.entries(map).map(([name, entry]) => ({ name, entry, path: [...above, name] }));
}

/** For each topic and parent that lie on a cycle, the shortest way round: topic, parent, ..., topic. */
export function cyclesOf({ parents }: Pick<Topics, "parents">): string[][] {
  return [...parents].flatMap(([topic, own]) =>
    own.flatMap((parent) => {
      const cameFrom = new Map([[parent, topic]]);
      for (const reached of cameFrom.keys()) {
        for (const next of parents.get(reached) ?? []) if (!cameFrom.has(next)) cameFrom.set(next, reached);
      }
      if (!cameFrom.has(topic)) return [];
      const way = [topic];
      for (let at = cameFrom.get(topic); at !== undefined && at !== topic; at = cameFrom.get(at))
        way.unshift(at);
      return [[topic, ...way]];
    }),
  );
}
