import { addName, changeNames } from "../editing/names.js";
import { appendItem, changeValues, renameKey, setValue } from "../editing/yaml.js";
import { dataOf } from "../editing/yaml-place.js";
import { slugOf } from "../links/ids.js";
import { isFields } from "../pages/frontmatter.js";
import { shapeOf, slugKeyOf, topicEntriesOf } from "./read.js";

/** What an entry of topics.yaml may say of its topic. */
export type TopicDetails = { title?: string; description?: string; parents?: string[] };

const entriesIn = (yaml: string) => topicEntriesOf(dataOf(yaml));
/** A file may declare a topic twice. */
const entriesFor = (yaml: string, slug: string) =>
  entriesIn(yaml).filter(({ name }) => typeof name === "string" && slugOf(name) === slug);

/** Whether topics.yaml has an entry for the topic. */
export const isDeclared = (yaml: string, slug: string) => entriesFor(yaml, slug).length > 0;

/** Sets a topic's title and description and adds parents to it, declaring it where it is not. */
export function declareTopic(yaml: string, slug: string, { parents = [], ...texts }: TopicDetails): string {
  const given = Object.entries(texts).filter(([, text]) => text !== undefined);
  const [found] = entriesFor(yaml, slug);
  if (!found)
    return addEntry(yaml, slug, { ...Object.fromEntries(given), ...(parents.length > 0 && { parents }) });
  if (given.length + parents.length === 0) return yaml;
  const { entry, path } = found;
  const bareKey = typeof path.at(-1) === "number" ? "slug" : "description";
  let text = typeof entry === "string" ? setValue(yaml, path, { [bareKey]: entry }) : yaml;
  for (const [key, value] of given) text = setValue(text, [...path, key], value);
  for (const parent of parents) text = addName(text, { path: [...path, "parents"] }, parent);
  return text;
}

function addEntry(yaml: string, slug: string, details: Record<string, string | string[]>): string {
  const data = dataOf(yaml);
  const shape = shapeOf(data);
  if (shape !== "list") return setValue(yaml, shape === "map" ? [slug] : ["topics", slug], details);
  const listed = "topics" in data ? yaml : setValue(yaml, ["topics"], []);
  const last = topicEntriesOf(data).at(-1)?.entry;
  return appendItem(listed, ["topics"], { [isFields(last) ? slugKeyOf(last) : "slug"]: slug, ...details });
}

/** Renames the parent `from`, or removes it, in the entries of `child` or else in all. */
export function replaceParent(yaml: string, from: string, to: string | undefined, child?: string): string {
  const entries = child === undefined ? entriesIn(yaml) : entriesFor(yaml, child);
  const lists = entries.map(({ path }) => ({ path: [...path, "parents"] }));
  return changeNames(yaml, lists, (name) => (slugOf(name) === from ? to : name));
}

/** Renames a topic, or removes it, wherever the file names it. */
export function replaceTopic(yaml: string, from: string, to: string | undefined): string {
  const entries = entriesFor(yaml, from);
  const text = replaceParent(yaml, from, to);
  if (to === undefined)
    return changeValues(
      text,
      entries.map(({ path }) => ({ path })),
    );
  if (typeof entries[0]?.path.at(-1) === "string")
    return entries.reduce((renamed, { path }) => renameKey(renamed, path, to), text);
  return changeValues(
    text,
    entries.map(({ entry, path }) => ({
      path: isFields(entry) ? [...path, slugKeyOf(entry)] : path,
      value: to,
    })),
  );
}
