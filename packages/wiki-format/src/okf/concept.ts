import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { repositoryAddress } from "../links/okf-files.js";
import { TARGET_KEYS, wordsFor } from "../pages/fields.js";
import { isFields, readFrontmatter, topLevelBlocks } from "../pages/frontmatter.js";
import type { Page, PageSource } from "../pages/model.js";
import type { Fields } from "../pages/simple-yaml.js";
import { type ConceptPlace, conceptBody } from "./concept-body.js";
import { instantOf, OUR_ACTOR } from "./verified.js";

/**
 * A page as a concept of the Open Knowledge Format. `yaml` is its frontmatter as written. Whatever OKF has no
 * key for keeps the key that it has, as OKF allows.
 */
export function conceptText(page: Page, yaml: string, place: ConceptPlace): string {
  return `---\n${printed(fieldsOf(page, place), yaml)}---\n${conceptBody(page, place)}`;
}

function fieldsOf(page: Page, place: ConceptPlace): Fields {
  const { frontmatter, title, summary, topics, sources } = page;
  const entries = Object.entries(frontmatter);
  const declared = (key: string) => entries.findLast(([each]) => each.toLowerCase() === key)?.[1];
  const rest = entries.filter(
    ([key]) => !/^(?:type|title|summary|description|topics|tags|sources)$/i.test(key),
  );
  const [type, description, tags] = ["type", "description", "tags"].map(declared);
  const written = [declared("sources")].flat().filter((entry) => entry !== null);
  const hasBoth = summary !== "" && description !== undefined && declared("summary") !== undefined;
  const fields: Fields = {
    type: typeof type === "string" && type.trim() !== "" ? type : "Reference",
    title,
    description: description ?? (summary || undefined),
    summary: hasBoth ? summary : undefined,
    tags: tags ?? (topics.length > 0 ? topics : undefined),
    topics: tags === undefined ? undefined : declared("topics"),
    ...Object.fromEntries(rest),
    ...verifiedOf(frontmatter),
    ...statusOf(page, place),
    sources: sources.length > 0 ? sources.map((each, at) => sourceOf(each, written[at], place)) : undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function verifiedOf({ verified }: Fields): Fields {
  const time = typeof verified === "string" && /^\d{4}-/.test(verified) ? instantOf(verified) : Number.NaN;
  if (Number.isNaN(time)) return {};
  return { verified: [{ by: OUR_ACTOR, at: new Date(time).toISOString().replace(".000", "") }] };
}

/** OKF's one word for a page that is archived, superseded or rejected is `deprecated`. */
function statusOf({ archived, frontmatter }: Page, { retired }: ConceptPlace): Fields {
  const { status, archived_at, superseded_by } = frontmatter;
  const successors = retired?.status === "superseded" && !superseded_by ? retired.by : [];
  const named =
    successors.length > 0 ? { superseded_by: successors.length > 1 ? successors : successors[0] } : {};
  if (status === "deprecated" || !(archived || retired)) return named;
  const dated = archived ? { archived_at: archived_at || true } : {};
  return { status: "deprecated", former_status: status, ...dated, ...named };
}

function sourceOf(source: Omit<PageSource, "line">, written: unknown, place: ConceptPlace): Fields {
  const { type, target } = source;
  const entry = isFields(written) ? written : { target };
  const targetKey = TARGET_KEYS.flatMap((name) =>
    Object.keys(entry).filter((key) => key.toLowerCase() === name && entry[key]),
  )[0];
  const hasResource = typeof entry.resource === "string";
  const address = target && addressOf(type, target, place);
  if (!address) return hasResource ? entry : { ...entry, type, resource: wordsFor(source) };
  const lines = type === "file" && typeof entry.lines === "string" && /^\d+(?:-\d+)?$/.test(entry.lines);
  const others = Object.entries(entry).filter(
    ([key]) => key !== targetKey && !/^(?:type|resource)$/i.test(key) && !(lines && key === "lines"),
  );
  const resource = lines ? repositoryAddress(`${target}:${entry.lines}`) : address;
  return { id: source.id, resource, ...Object.fromEntries(others) };
}

function addressOf(type: string, target: string, place: ConceptPlace): string | undefined {
  if (type === "file") return repositoryAddress(target);
  if (type === "web") return /^https?:\/\//i.test(target) ? target : undefined;
  const to = type === "wiki" ? place.follow({ kind: "wikilink", target }) : undefined;
  return to?.kind === "page" && !/[\s:#]/.test(to.path) ? `/${to.path}` : undefined;
}

/** A key whose value stays is copied as it was written, so that it keeps its comments, and a number stays a number. */
function printed(fields: Fields, yaml: string): string {
  const blocks = new Map<string, { text: string; data: Fields }>();
  for (const text of topLevelBlocks(yaml.replace(/\r\n?/g, "\n"))) {
    const { data, problems } = readFrontmatter(text);
    const [key] = Object.keys(data);
    if (key !== undefined && problems.length === 0) blocks.set(key, { text, data });
  }
  return Object.entries(fields)
    .map(([key, value]) => {
      const block = blocks.get(key);
      return block && isDeepStrictEqual(block.data, { [key]: value }) && block.text.endsWith("\n")
        ? block.text
        : stringify({ [key]: value }, { lineWidth: 0, aliasDuplicateObjects: false });
    })
    .join("");
}
