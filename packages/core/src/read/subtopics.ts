import { readFileSync } from "node:fs";
import { join } from "node:path";
import { slugOf } from "@codealmanac/wiki-format/links";
import { childrenOf, readTopics } from "@codealmanac/wiki-format/topics";
import { AlmanacError, messageOf } from "../model/errors.js";
import { nearNames } from "../model/spelling.js";
import type { IndexView } from "../ports/page-index.js";
import type { Ports } from "../ports/ports.js";
import type { Project } from "../project/project.js";

/** Reads topics.yaml. The result gives the slugs of `typed` and of every topic below it. */
export function topicFilter(
  project: Project,
  typed: string,
  onWarning: Ports["onWarning"],
): (view: IndexView) => string[] {
  const { parents, problems } = readTopics(topicsFile(project));
  for (const { message } of problems.slice(0, 1)) {
    onWarning?.({ code: "bad-topics", message: `subtopics may be missed, since in topics.yaml ${message}` });
  }
  const slug = slugOf(typed);
  const family = new Set([slug]);
  const children = childrenOf(parents);
  for (const member of family) for (const child of children.get(member) ?? []) family.add(child);
  return (view) => {
    if (parents.has(slug) || family.size > 1) return [...family];
    // A page may use a topic that nobody has declared.
    const known = new Set([...parents.keys(), ...view.list().flatMap(({ topics }) => topics)]);
    if (known.has(slug)) return [slug];
    const near = nearNames(slug, known).slice(0, 3);
    throw new AlmanacError("topic-not-found", `there is no topic "${typed}"`, {
      hint: near.length > 0 ? `Did you mean ${near.join(", ")}?` : "See every topic with: codealmanac topics",
    });
  };
}

function topicsFile({ root, wikiDir }: Project): Uint8Array | undefined {
  const path = `${wikiDir}/topics.yaml`;
  try {
    return readFileSync(join(root, path));
  } catch (cause) {
    if (cause instanceof Error && "code" in cause && cause.code === "ENOENT") return undefined;
    throw new AlmanacError("unreadable-topics", `${path} could not be read: ${messageOf(cause)}`, {
      hint: "Make it a readable file, or search without a topic.",
      cause,
    });
  }
}
