import { Document, isMap, isNode, isScalar, isSeq, type Scalar, YAMLMap } from "yaml";
import { fieldOf, type SourceNote } from "../notes/note.js";
import { MARK_KEY, type Mark, proseDigest } from "./mark.js";
import { fileStemOf, firstFree } from "./names.js";
import type { FiledPage } from "./pages.js";

interface SourcesItem {
  id: string;
  /** A plain entry, or the user's own node with its comments. */
  entry: unknown;
}

interface PageParts {
  note: SourceNote;
  sources: SourcesItem[];
  body: string;
  previous: FiledPage | undefined;
}

/** Tells the entries that an update replaces from those that the user added. */
const NAMED = "Named in the text";

/** Where the note's keys go that would otherwise steer the wiki. */
const SET_ASIDE = "original";
const OURS = ["title", "summary", "topics", MARK_KEY, SET_ASIDE];
const STEERING = [
  "sources",
  "files",
  "locked",
  "corrections",
  "verified",
  "page_id",
  "archived_at",
  "superseded_by",
  "supersedes",
];

export function pageSources(
  note: SourceNote,
  files: string[],
  previous: FiledPage | undefined,
): SourcesItem[] {
  const before = previous?.frontmatter.get("sources");
  const added = (isSeq(before) ? before.items : [])
    .map((entry) => ({ id: isMap(entry) ? String(entry.get("id") ?? "") : "", entry }))
    .filter(({ id, entry }) => id !== note.origin.id && !(isMap(entry) && entry.get("note") === NAMED));
  const taken = new Set([note.origin.id, ...added.map(({ id }) => id)]);
  const named = files.map((path) => {
    const id = firstFree(fileStemOf(path.replace(/\W+/g, "-")) || "file", (candidate) =>
      taken.has(candidate),
    );
    taken.add(id);
    return { id, entry: { id, type: "file", path, note: NAMED } };
  });
  return [{ id: note.origin.id, entry: note.origin }, ...named, ...added];
}

export function composePage({ note, sources, body, previous }: PageParts): string {
  const frontmatter = previous?.frontmatter ?? new Document({});
  const supplied = suppliedFields(note);
  const owned = previous?.mark.keys ?? [];
  for (const key of owned) if (!supplied.has(key)) frontmatter.delete(key);
  const keys = [...supplied.keys()].filter((key) => owned.includes(key) || !frontmatter.has(key));
  for (const key of keys) frontmatter.set(key, frontmatter.createNode(supplied.get(key)));

  // `tag` adds to the same list as the note does, so a topic is never taken away.
  const had = topicsOf(frontmatter.get("topics")) ?? [];
  const topics = [...new Set([...had, ...(topicsOf(fieldOf(note.fields, "topics")) ?? [])])];
  if (topics.length > had.length) frontmatter.set("topics", frontmatter.createNode(topics, { flow: true }));

  const { origin, label, digest } = note;
  const mark: Mark = { source: origin.id, label, digest, prose: proseDigest(body), keys };
  frontmatter.set("sources", frontmatter.createNode(sources.map(({ entry }) => entry)));
  frontmatter.set(MARK_KEY, frontmatter.createNode(mark, { flow: true }));
  keepNumbersAsWritten(frontmatter);
  const yaml = frontmatter.toString({ lineWidth: 0, flowCollectionPadding: false, directives: false });
  return `---\n${yaml}---\n${/^\r?\n/.test(body) ? "" : "\n"}${body}`;
}

/** An ADR numbered `0012` must not become `12`, nor a long number be rounded. */
function keepNumbersAsWritten({ schema }: Document): void {
  const stringify = ({ source, value }: Scalar) => source ?? String(value);
  schema.tags = schema.tags.map((tag) =>
    !tag.collection && /:(?:int|float)$/.test(tag.tag) ? { ...tag, stringify } : tag,
  );
}

function suppliedFields({ title, summary, fields }: SourceNote): Map<string, unknown> {
  const supplied = new Map<string, unknown>(Object.entries({ title, summary }));
  const setAside = new YAMLMap();
  for (const pair of fields.items) {
    const key = String(pair.key).toLowerCase();
    const isText = ["title", "summary"].includes(key) && isScalar(pair.value);
    if (isText || (key === "topics" && topicsOf(pair.value))) continue;
    const hides = key === "status" && String(pair.value).trim().toLowerCase() === "archived";
    if (hides || [...OURS, ...STEERING].includes(key)) setAside.add(pair);
    else supplied.set(String(pair.key), pair.value);
  }
  if (setAside.items.length > 0) supplied.set(SET_ASIDE, setAside);
  return supplied;
}

function topicsOf(value: unknown): string[] | undefined {
  const plain: unknown = isNode(value) ? value.toJSON() : value;
  const topics: unknown[] = typeof plain === "string" ? plain.split(",") : [plain].flat();
  return topics.every((topic) => typeof topic === "string" || typeof topic === "number")
    ? topics.map((topic) => String(topic).trim()).filter(Boolean)
    : undefined;
}
