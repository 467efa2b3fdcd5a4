import { addName, changeNames, editFrontmatter, keyIn } from "@codealmanac/wiki-format/editing";
import { slugOf } from "@codealmanac/wiki-format/links";
import type { Ports } from "../../ports/ports.js";
import type { TagRequest } from "./requests.js";
import { organise } from "./session.js";
import { newSlug } from "./topic-list.js";

const topicsIn = (yaml: string) => ({ path: [keyIn(yaml, "topics")], commas: true });

/** `a,b` typed as one word means two topics, as it does in a page. */
const split = (topics: string[]) => topics.flatMap((names) => names.replace(/,\s*$/, "").split(","));

export const tagPage = (ports: Ports, { cwd, page, topics }: TagRequest) =>
  organise(ports, cwd, "tag", async ({ find, edit, write }) => {
    const found = await find(page);
    const added = [...new Set(split(topics).map(newSlug))].filter((slug) => !found.topics.includes(slug));
    const add = (yaml: string) => added.reduce((text, slug) => addName(text, topicsIn(text), slug), yaml);
    return write([edit(found.path, (text) => editFrontmatter(text, add))]);
  });

export const untagPage = (ports: Ports, { cwd, page, topics }: TagRequest) =>
  organise(ports, cwd, "untag", async ({ find, edit, write }) =>
    write([edit((await find(page)).path, (text) => replaceTags(text, split(topics).map(slugOf)))]),
  );

/** In a page's text, replaces these topics with `to`, or else removes them. */
export const replaceTags = (text: string, slugs: string[], to?: string) =>
  editFrontmatter(text, (yaml) =>
    changeNames(yaml, topicsIn(yaml), (name) => (slugs.includes(slugOf(name)) ? to : name)),
  );
