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
  const seen = new Set<Topic>();
  function branch(topic: Topic, indent: string): Line[] {
    const children = seen.has(topic) ? [] : topics.filter(({ parents }) => parents.includes(topic.slug));
    seen.add(topic);
    return [[indent, ...topicRow(topic)], ...children.flatMap((child) => branch(child, `${indent}  `))];
  }
  const roots = topics.filter(({ parents }) => parents.length === 0);
  // Topics on a cycle have no root above them.
  return [...roots, ...topics].flatMap((topic) => (seen.has(topic) ? [] : branch(topic, "")));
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
