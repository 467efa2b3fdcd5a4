// The address that a site gives a page. Docusaurus serves `docs/02-guide/01-setup.md` at `/guide/setup`, or with
// `id: install` in its frontmatter at `/guide/install`, or with `slug: /start` at `/start`.

import { posix } from "node:path";
import { type ForeignFolder, pathBelow } from "./layout.js";
import { contentRootOf } from "./site-paths.js";

/** What a page's frontmatter says of its address. */
export type AddressFields = Partial<Record<"id" | "slug" | "permalink", unknown>>;

const FIELD = /^(id|slug|permalink):[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#]+(?: +[^\s#]+)*))/gm;

/** For picking out a key or two. `splitFrontmatter` is more exact, but would be one more module for every read to load. */
export const frontmatterTextOf = (text: string) => /^\uFEFF?---[ \t]*\r?\n(.*?)^---/ms.exec(text)?.[1] ?? "";

/** Reads them without a YAML parser, which is slow to load. Each is a plain value on one line. */
export function addressFieldsIn(text: string): AddressFields {
  const yaml = frontmatterTextOf(text);
  return Object.fromEntries([...yaml.matchAll(FIELD)].map(([, key, a, b, c]) => [key, a ?? b ?? c]));
}

/** A name that begins like a date or a version, such as `2024-05-notes` or `1.2-upgrade`, keeps its number. */
const withoutNumber = (name: string) => name.replace(/^\d+(?![\d]|[-_.]\d)\s*[-_.]+\s*(?=[^-_.\s])/, "");
const textOf = (value: unknown) => (typeof value === "string" && value !== "" ? value : undefined);

/** Addresses that differ in a last slash or in `.html` are the same. */
export const comparableAddress = (address: string) =>
  posix.join("/", address).replace(/(?:\/index)?\.html?$|\/$/i, "") || "/";

function placeOf(folder: ForeignFolder, path: string) {
  const { dir, name } = posix.parse(pathBelow(contentRootOf(folder, path), path) ?? path);
  return { dir, name, base: posix.join("/", ...dir.split("/").map(withoutNumber)) };
}

/** What Docusaurus and its sidebars call the page at `path`, which has this text: `guide/install`. */
export function docusaurusIdOf(folder: ForeignFolder, path: string, text: string): string {
  const { name, base } = placeOf(folder, path);
  return posix.join(base, textOf(addressFieldsIn(text).id) ?? withoutNumber(name)).slice(1);
}

/** The address of the page at `path`, from the root of its site's pages. Undefined where the path alone tells it. */
export function addressOf(folder: ForeignFolder, path: string, fields: AddressFields): string | undefined {
  if (folder.dialect === "jekyll") return textOf(fields.permalink);
  if (folder.dialect !== "docusaurus") return undefined;
  const { dir, name, base } = placeOf(folder, path);
  const slug = textOf(fields.slug);
  if (slug) return slug.startsWith("/") ? slug : posix.join(base, slug);
  const isIndex = ["index", "readme", posix.basename(dir).toLowerCase()].includes(name.toLowerCase());
  return isIndex ? base : posix.join(base, textOf(fields.id) ?? withoutNumber(name));
}
