import type { Organised, ShownTopic, Topic } from "@codealmanac/core";
import type { Shell } from "../shell.js";
import { warningLines } from "./failure.js";
import { count, type Line, oneLine, styled } from "./text.js";

export function printOrganised(shell: Shell, result: Organised): void {
  const lines = result.changes.map(({ kind, path }) => `${kind.padEnd(8)}  ${oneLine(path)}`);
  shell.tell(warningLines(result.warnings));
  shell.print(result, () => (lines.length > 0 ? lines : ["Nothing to change."]));
}

const topicRow = ({ slug, title, pages }: Topic) => [
  styled("bold", oneLine(slug)),
  title === slug ? "" : `  ${oneLine(title)}`,
  styled("dim", `  ${count(pages, "page")}`),
];

/** A topic appears under each of its parents, and its subtopics only the first time. */
export function topicTree(topics: Topic[]): Line[] {
  const children = new Map(topics.map(({ slug }): [string, Topic[]] => [slug, []]));
  for (const topic of topics) for (const parent of topic.parents) children.get(parent)?.push(topic);
  const seen = new Set<Topic>();
  function branch(root: Topic): Line[] {
    const lines: Line[] = [];
    const waiting = [{ topic: root, indent: "" }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { topic, indent } = next;
      lines.push([indent, ...topicRow(topic)]);
      const below = seen.has(topic) ? [] : (children.get(topic.slug) ?? []);
      seen.add(topic);
      for (const child of below.toReversed()) waiting.push({ topic: child, indent: `${indent}  ` });
    }
    return lines;
  }
  const roots = topics.filter(({ parents }) => parents.length === 0);
  // Topics on a cycle have no root above them.
  return [...roots, ...topics].flatMap((topic) => (seen.has(topic) ? [] : branch(topic)));
}

export function topicLines(topic: ShownTopic): Line[] {
  const { description, parents, children, tagged } = topic;
  return [
    topicRow(topic),
    ...(description ? [description] : []),
    ...(parents.length > 0 ? [`Parents: ${parents.join(", ")}`] : []),
    ...(children.length > 0 ? [`Subtopics: ${children.join(", ")}`] : []),
    ...tagged.map(({ id, title }) => `  ${oneLine(id)}  ${title}`),
  ];
}
