import { addName, changeNames, editFrontmatter, keyIn } from "@codealmanac/wiki-format/editing";
import { type Layout, slugOf } from "@codealmanac/wiki-format/links";
import type { Ports } from "../../ports/ports.js";
import { topicsKeyOf } from "./folder-keys.js";
import type { TagRequest } from "./requests.js";
import { organise } from "./session.js";
import { newSlug } from "./topic-list.js";

const topicsIn = (yaml: string, key: string) => ({ path: [keyIn(yaml, key)], commas: true });

/** `a,b` typed as one word means two topics, as it does in a page. */
const split = (topics: string[]) => topics.flatMap((names) => names.replace(/,\s*$/, "").split(","));

export const tagPage = (ports: Ports, { cwd, page, topics }: TagRequest) =>
  organise(ports, cwd, "tag", async ({ project, find, edit, write }) => {
    const key = await topicsKeyOf(ports.repository, project);
    const found = await find(page);
    const added = [...new Set(split(topics).map(newSlug))].filter((slug) => !found.topics.includes(slug));
    const add = (yaml: string) =>
      added.reduce((text, slug) => addName(text, topicsIn(text, key), slug), yaml);
    return write([edit(found.path, (text) => editFrontmatter(text, add))]);
  });

export const untagPage = (ports: Ports, { cwd, page, topics }: TagRequest) =>
  organise(ports, cwd, "untag", async ({ project, find, edit, write }) =>
    write([edit((await find(page)).path, (text) => replaceTags(project, text, split(topics).map(slugOf)))]),
  );

/** In a page's text, replaces these topics with `to`, or else removes them. */
export function replaceTags({ dialect }: Layout, text: string, slugs: string[], to?: string): string {
  const replace = (yaml: string, key: string) =>
    changeNames(yaml, topicsIn(yaml, key), (name) => (slugs.includes(slugOf(name)) ? to : name));
  return editFrontmatter(text, (yaml) => (dialect ? ["topics", "tags"] : ["topics"]).reduce(replace, yaml));
}
