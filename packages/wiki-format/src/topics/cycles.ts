import type { Topics } from "./read.js";

/** One long cycle has a way round for each of its topics, and all of them would take quadratic time to list. */
const MOST_CYCLES = 100;

/**
 * For each topic and parent that lie on a cycle, the shortest way round: topic, parent, ..., topic. It gives the first
 * hundred, or with `only` those of that topic.
 */
export function cyclesOf({ parents }: Pick<Topics, "parents">, only?: string): string[][] {
  const groups = cycleGroups(parents);
  const ways: string[][] = [];
  for (const [topic, own] of parents) {
    const isInGroup = (other: string) => groups.get(other) === groups.get(topic);
    for (const parent of (only ?? topic) === topic ? own.filter(isInGroup) : []) {
      if (ways.length === MOST_CYCLES) return ways;
      const cameFrom = new Map([[parent, topic]]);
      for (const reached of cameFrom.keys()) {
        for (const next of parents.get(reached) ?? []) if (!cameFrom.has(next)) cameFrom.set(next, reached);
      }
      const way = [topic];
      for (let at = cameFrom.get(topic); at !== undefined && at !== topic; at = cameFrom.get(at))
        way.push(at);
      ways.push([topic, ...way.reverse()]);
    }
  }
  return ways;
}

/** The topics directly below each topic. */
export function childrenOf(parents: Topics["parents"]): Map<string, string[]> {
  const children = new Map<string, string[]>();
  for (const [topic, own] of parents) {
    for (const parent of own) if (!children.get(parent)?.push(topic)) children.set(parent, [topic]);
  }
  return children;
}

/** Topics that are each other's ancestors get the same value. This is Kosaraju's algorithm, without recursion. */
function cycleGroups(parents: Topics["parents"]): Map<string, string> {
  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = [...parents.keys()].map((topic) => ({ topic, isDone: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { topic, isDone } = top;
    if (isDone) finished.push(topic);
    if (seen.has(topic)) continue;
    seen.add(topic);
    stack.push({ topic, isDone: true });
    for (const parent of parents.get(topic) ?? []) stack.push({ topic: parent, isDone: false });
  }
  const children = childrenOf(parents);
  const groups = new Map<string, string>();
  for (const first of finished.reverse()) {
    const members = [first];
    for (const member of members) {
      if (groups.has(member)) continue;
      groups.set(member, first);
      for (const child of children.get(member) ?? []) members.push(child);
    }
  }
  return groups;
}
