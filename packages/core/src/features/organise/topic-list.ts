import { join } from "node:path";
import { isFields } from "@codealmanac/wiki-format";
import { slugOf, topicsPath } from "@codealmanac/wiki-format/links";
import { readTopics } from "@codealmanac/wiki-format/topics";
import { AlmanacError } from "../../model/errors.js";
import type { PageSummary } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { readIfPresent } from "../../project/files/if-present.js";
import { locateProject, type Project } from "../../project/project.js";
import { createWikiReader } from "../../read/reader.js";
import type { ShownTopic, Topic, TopicRequest } from "./requests.js";

const textOf = (value: unknown) => (typeof value === "string" ? value.trim() : "");

/** Every topic that topics.yaml or a page names, and the first fault of that file. */
export function readTopicList(project: Project, pages: PageSummary[]): { topics: Topic[]; fault?: string } {
  const path = topicsPath(project);
  const bytes = readIfPresent(join(project.root, path)) ?? Buffer.alloc(0);
  const { parents, entries, problems } = readTopics(bytes);
  const topics = new Map<string, Topic>();
  function topic(slug: string): Topic {
    const found = topics.get(slug) ?? {
      slug,
      title: slug,
      description: "",
      parents: parents.get(slug) ?? [],
      pages: 0,
    };
    topics.set(slug, found);
    return found;
  }
  for (const { name, entry } of entries.toReversed()) {
    if (typeof name !== "string") continue;
    const found = topic(slugOf(name));
    const fields = isFields(entry) ? entry : { description: entry === name ? "" : entry };
    found.title = textOf(fields.title) || found.title;
    found.description = textOf(fields.description) || found.description;
    for (const parent of found.parents) topic(parent);
  }
  for (const slug of pages.flatMap((page) => page.topics)) topic(slug).pages++;
  const [problem] = problems;
  return {
    topics: [...topics.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1)),
    fault: problem && `${path}${problem.line ? `:${problem.line}` : ""}: ${problem.message}`,
  };
}

export function findTopic(topics: Topic[], name: string): Topic {
  const slug = slugOf(name);
  const found = topics.find((topic) => topic.slug === slug);
  if (found) return found;
  const near = topics.map((topic) => topic.slug).filter((each) => each.includes(slug) || slug.includes(each));
  throw new AlmanacError("topic-not-found", `there is no topic "${name}"`, {
    hint:
      near.length > 0 ? `Did you mean: ${near.slice(0, 3).join(", ")}` : "See them with: codealmanac topics",
  });
}

/** The slug to write for a name that the user typed. */
export function newSlug(name: string): string {
  const slug = slugOf(name);
  if (/[\p{L}\p{N}\p{So}]/u.test(slug) && !/[,\p{Cc}]/u.test(slug)) return slug;
  throw new AlmanacError("usage", `${JSON.stringify(name)} cannot name a topic`, {
    hint: "Use letters or digits, in any script.",
  });
}

async function browse(ports: Ports, cwd: string) {
  const pages = await createWikiReader(ports).list({ cwd });
  const { topics, fault } = readTopicList(await locateProject(ports, cwd), pages);
  if (fault) ports.onWarning?.({ code: "bad-topics", message: fault });
  return { pages, topics };
}

export const listTopics = async (ports: Ports, { cwd }: { cwd: string }) => (await browse(ports, cwd)).topics;

export async function showTopic(ports: Ports, { cwd, topic }: TopicRequest): Promise<ShownTopic> {
  const { pages, topics } = await browse(ports, cwd);
  const found = findTopic(topics, topic);
  return {
    ...found,
    children: topics.filter(({ parents }) => parents.includes(found.slug)).map(({ slug }) => slug),
    tagged: pages.filter((page) => page.topics.includes(found.slug)),
  };
}
