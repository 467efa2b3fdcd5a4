import { isFields, readFrontmatter } from "../pages/frontmatter.js";
import { slugOf } from "../pages/ids.js";
import { decodeText } from "../pages/text.js";

export interface Topics {
  /** Each declared topic's parents, all as slugs. */
  parents: Map<string, string[]>;
  problems: { message: string; line?: number }[];
}

/** Reads a `topics:` list of entries, or a map from slug to entry. Faults go to `problems`. */
export function readTopics(bytes: Uint8Array = new Uint8Array()): Topics {
  const parents = new Map<string, string[]>();
  const text = decodeText(bytes)?.text;
  if (text === undefined) return { parents, problems: [{ message: "it is not text; save it as UTF-8" }] };
  const { data, problems: faults } = readFrontmatter(text);
  const problems: Topics["problems"] = faults.map(({ message, line }) => ({
    message: message.replace("the frontmatter", "the YAML"),
    // The reader counts a page's opening `---`.
    line: line - 1,
  }));
  for (const [name, entry] of entriesOf(data)) {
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
  return { parents, problems };
}

function entriesOf(data: Record<string, unknown>): [name: unknown, entry: unknown][] {
  const { topics } = data;
  if (Array.isArray(topics)) return topics.map((entry) => [isFields(entry) ? entry.slug : entry, entry]);
  if (topics === null) return [];
  return Object.entries(isFields(topics) && Object.keys(data).length === 1 ? topics : data);
}

/** For each topic and parent that lie on a cycle, the shortest way round: topic, parent, ..., topic. */
export function cyclesOf({ parents }: Topics): string[][] {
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
