import { OUR_KEYS } from "@codealmanac/wiki-format";
import { applySplices } from "@codealmanac/wiki-format/editing";
import type { Dialect } from "@codealmanac/wiki-format/links";
import { scanMarkdown } from "@codealmanac/wiki-format/markdown";
import { Document, isMap, isScalar, isSeq, type Scalar, YAMLMap } from "yaml";
import { fieldOf, namesOf, type SourceNote } from "../notes/note.js";
import type { Remark } from "../remarks.js";
import { MARK_KEY, type Mark, proseDigest } from "./mark.js";
import { mayFailAsMdx } from "./mdx.js";
import { fileStemOf, firstFree } from "./names.js";
import { type FiledPage, isEdited } from "./pages.js";

interface SourcesItem {
  id: string;
  /** A plain entry, or the user's own node with its comments. */
  entry: unknown;
}

interface PageParts {
  note: SourceNote;
  sources: SourcesItem[];
  body: string;
  /** Whether `body` is the page's own, with the edits that someone made to it. */
  isKept: boolean;
  previous: FiledPage | undefined;
}

/** Tells the entries that an update replaces from those that the user added. */
export const NAMED = "Named in the text";

/** Where the note's keys go that would otherwise steer the wiki. */
const SET_ASIDE = "original";
/** The keys that steer a wiki of ours, or that this harness writes itself. */
const RESERVED_KEYS = [...OUR_KEYS, "title", SET_ASIDE, "locked", "page_id", "supersedes"];

export function pageSources(
  note: SourceNote,
  files: string[],
  previous: FiledPage | undefined,
): SourcesItem[] {
  const before = previous?.frontmatter.get("sources");
  const added = (isSeq(before) ? before.items : [])
    .map((entry) => ({ id: isMap(entry) ? String(entry.get("id") ?? "") : "", entry }))
    .filter(
      ({ id, entry }) =>
        ![note.origin.id, previous?.mark.source].includes(id) &&
        !(isMap(entry) && entry.get("note") === NAMED),
    );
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

/** A note that only has a new name brings no new text, so a page that someone edited keeps its own. */
export function keptBody({ digest, origin }: SourceNote, previous: FiledPage): string | undefined {
  const { mark, body } = previous;
  if (mark.digest !== digest || !isEdited(previous)) return undefined;
  const cited = scanMarkdown(body).references.filter(
    ({ kind, target }) => kind === "citation" && target === mark.source,
  );
  return applySplices(
    body,
    cited.map(({ start, end }) => ({ start, end, text: origin.id })),
  );
}

export function composePage({ note, sources, body, isKept, previous }: PageParts, remark: Remark): string {
  const frontmatter = previous?.frontmatter ?? new Document({});
  const supplied = suppliedFields(note);
  const owned = previous?.mark.keys ?? [];
  for (const key of owned) if (!supplied.has(key)) frontmatter.delete(key);
  const keys = [...supplied.keys()].filter((key) => owned.includes(key) || !frontmatter.has(key));
  for (const [key, value] of supplied) {
    const node = frontmatter.createNode(value);
    if (keys.includes(key)) frontmatter.set(key, node);
    else if (String(frontmatter.get(key, true)) !== String(node)) remark("key-skipped", key);
  }
  copyComments(note.fields, frontmatter);

  // `tag` adds to the same list as the note does, so a topic is never taken away.
  const had = namesOf(frontmatter.get("topics")) ?? [];
  const topics = [...new Set([...had, ...(namesOf(fieldOf(note.fields, "topics")) ?? [])])];
  if (topics.length > had.length) frontmatter.set("topics", frontmatter.createNode(topics, { flow: true }));

  const { origin, label, digest } = note;
  const prose = previous && isKept ? previous.mark.prose : proseDigest(body);
  const mark: Mark = { source: origin.id, label, digest, prose, keys };
  frontmatter.set("sources", frontmatter.createNode(sources.map(({ entry }) => entry)));
  frontmatter.set(MARK_KEY, frontmatter.createNode(mark, { flow: true }));
  return withFrontmatter(frontmatter, body);
}

/** The note with its own frontmatter, less the keys that would steer the wiki. OKF asks a `type` of every page. */
export function composePlainPage(
  note: SourceNote,
  body: string,
  dialect: Dialect | undefined,
  remark: Remark,
): string {
  const frontmatter = new Document({});
  for (const pair of note.fields.items) {
    const key = String(pair.key).toLowerCase();
    if (key !== "title" && RESERVED_KEYS.includes(key)) remark("key-dropped", String(pair.key));
    else frontmatter.add(pair);
  }
  const required = dialect === "okf" ? { type: "Note", title: note.title, description: note.summary } : {};
  for (const [key, value] of Object.entries(required)) if (!frontmatter.has(key)) frontmatter.set(key, value);
  // Docusaurus then reads this one page as plain Markdown, so its text needs no escapes.
  if (dialect === "docusaurus" && mayFailAsMdx(body)) frontmatter.set("mdx", { format: "md" });
  const isEmpty = isMap(frontmatter.contents) && frontmatter.contents.items.length === 0;
  return isEmpty ? body.replace(/^\n+/, "") : withFrontmatter(frontmatter, body);
}

function withFrontmatter(frontmatter: Document, body: string): string {
  keepNumbersAsWritten(frontmatter);
  const yaml = frontmatter.toString({ lineWidth: 0, flowCollectionPadding: false, directives: false });
  return `---\n${yaml}---\n${/^\r?\n/.test(body) ? "" : "\n"}${body}`;
}

/** A comment above a key stays above it. */
function copyComments(fields: YAMLMap, frontmatter: Document): void {
  const comments = new Map(fields.items.map(({ key }) => [String(key), isScalar(key) && key.commentBefore]));
  for (const pair of isMap(frontmatter.contents) ? frontmatter.contents.items : []) {
    const commentBefore = comments.get(String(pair.key));
    if (commentBefore) pair.key = Object.assign(frontmatter.createNode(String(pair.key)), { commentBefore });
  }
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
    // Of `Title` and `title`, only the first is read, and the second is set aside.
    const isRead = pair.value === fieldOf(fields, key);
    if (isRead && (isText || (key === "topics" && namesOf(pair.value)))) continue;
    const hides = key === "status" && String(pair.value).trim().toLowerCase() === "archived";
    if (hides || (key !== "questions" && RESERVED_KEYS.includes(key))) setAside.add(pair);
    else supplied.set(String(pair.key), pair.value);
  }
  if (setAside.items.length > 0) supplied.set(SET_ASIDE, setAside);
  return supplied;
}
