import { isForeign, topicsPath } from "@codealmanac/wiki-format/links";
import {
  cyclesOf,
  declareTopic,
  isDeclared,
  MAX_TOPICS_BYTES,
  replaceParent,
  replaceTopic,
} from "@codealmanac/wiki-format/topics";
import { AlmanacError } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import type {
  CreateRequest,
  DescribeRequest,
  ParentRequest,
  RenameRequest,
  Topic,
  TopicRequest,
} from "./requests.js";
import { organise } from "./session.js";
import { replaceTags } from "./tag.js";
import { findTopic, newSlug, readTopicList } from "./topic-list.js";

interface TopicChange {
  file: (yaml: string) => string;
  /** A topic to rename or remove in the pages. */
  retag?: { from: string; to?: string };
}

function changeTopics(ports: Ports, cwd: string, plan: (topics: Topic[]) => TopicChange) {
  return organise(
    ports,
    cwd,
    "a change to the topics",
    async ({ project, pages, edit, withoutIncluded, write }) => {
      const { topics, fault } = readTopicList(project, pages);
      if (fault)
        throw new AlmanacError("cannot-edit", fault, {
          hint: "Nothing was changed. Correct the file first.",
        });
      const { file, retag } = plan(topics);
      const tagged = pages.flatMap(({ path, topics }) => (retag && topics.includes(retag.from) ? path : []));
      const change = (text: string) => (retag ? replaceTags(project, text, [retag.from], retag.to) : text);
      const inPages = withoutIncluded(tagged, change).map((path) => edit(path, change));
      if (isForeign(project) && retag) return write(inPages);
      if (isForeign(project)) {
        throw new AlmanacError(
          "usage",
          `${project.wikiDir}/ gets no topics.yaml, so its topics are only its pages' tags`,
          {
            hint: "Give a page one with: codealmanac tag PAGE TOPIC",
          },
        );
      }
      const own = edit(topicsPath(project), file);
      if ((own.after?.length ?? 0) <= MAX_TOPICS_BYTES) return write([own, ...inPages]);
      throw new AlmanacError("cannot-edit", `${own.path} would be over 1 MB, so nothing was changed`, {
        hint: "Shorten its descriptions, or delete some topics.",
      });
    },
  );
}

/** Those of `names` that are not parents of `slug` yet. */
function newParents(topics: Topic[], slug: string, names: string[]): string[] {
  const parents = new Map(topics.map((topic) => [topic.slug, topic.parents]));
  const own = parents.get(slug) ?? [];
  const added = [...new Set(names.map((name) => findTopic(topics, name).slug))].filter(
    (each) => !own.includes(each),
  );
  parents.set(slug, added);
  const cycle = cyclesOf({ parents }, slug)[0];
  if (!cycle) return added;
  throw new AlmanacError("topic-cycle", `${slug} would be its own ancestor: ${cycle.join(" > ")}`, {
    hint: "Choose another parent, or first remove a link with: codealmanac topics unlink TOPIC PARENT",
  });
}

export function createTopic(ports: Ports, { cwd, topic, title, description, parents = [] }: CreateRequest) {
  return changeTopics(ports, cwd, (topics) => {
    const slug = newSlug(topic);
    const details = { description, parents: newParents(topics, slug, parents) };
    const spelling = topic.trim() === slug ? undefined : topic.trim();
    return {
      file: (yaml) =>
        declareTopic(yaml, slug, {
          title: title ?? (isDeclared(yaml, slug) ? undefined : spelling),
          ...details,
        }),
    };
  });
}

export const describeTopic = (ports: Ports, { cwd, topic, title, description }: DescribeRequest) =>
  changeTopics(ports, cwd, (topics) => ({
    file: (yaml) => declareTopic(yaml, findTopic(topics, topic).slug, { title, description }),
  }));

export const linkTopic = (ports: Ports, { cwd, topic, parent }: ParentRequest) =>
  changeTopics(ports, cwd, (topics) => {
    const { slug } = findTopic(topics, topic);
    return { file: (yaml) => declareTopic(yaml, slug, { parents: newParents(topics, slug, [parent]) }) };
  });

export const unlinkTopic = (ports: Ports, { cwd, topic, parent }: ParentRequest) =>
  changeTopics(ports, cwd, (topics) => ({
    file: (yaml) =>
      replaceParent(yaml, findTopic(topics, parent).slug, undefined, findTopic(topics, topic).slug),
  }));

export const renameTopic = (ports: Ports, request: RenameRequest) =>
  changeTopics(ports, request.cwd, (topics) => {
    const [from, to] = [findTopic(topics, request.topic).slug, newSlug(request.to)];
    if (from === to) return { file: (yaml) => yaml };
    if (topics.some(({ slug }) => slug === to)) {
      throw new AlmanacError("topic-exists", `there is already a topic "${to}"`, {
        hint: `Choose another name, or put one under the other with: codealmanac topics link ${from} ${to}`,
      });
    }
    return { file: (yaml) => replaceTopic(yaml, from, to), retag: { from, to } };
  });

export const deleteTopic = (ports: Ports, { cwd, topic }: TopicRequest) =>
  changeTopics(ports, cwd, (topics) => {
    const from = findTopic(topics, topic).slug;
    return { file: (yaml) => replaceTopic(yaml, from, undefined), retag: { from } };
  });
