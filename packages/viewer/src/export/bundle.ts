import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { App, Atlas, Page, Warning } from "@codealmanac/core";
import { isListingName, pageIdOf, topicsPath } from "@codealmanac/wiki-format/links";
import { readableBody, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { bundleIndexes, type ConceptPlace, conceptText } from "@codealmanac/wiki-format/okf";
import { decodeText } from "@codealmanac/wiki-format/text";
import { isBundleExport, writeBundle } from "./bundle-folder.js";
import type { ExportResult } from "./export.js";
import { overlapRefusal, requireUsableFolder } from "./folder.js";
import { createRedactor } from "./redactor.js";

/**
 * Writes the wiki as a bundle of the Open Knowledge Format 0.2, without secrets. `dir` is from `cwd`, and must be
 * new, empty or an earlier export of this format. Cited files are named, and not copied.
 */
export async function exportBundle(app: App, request: { cwd: string; dir: string }): Promise<ExportResult> {
  const { cwd } = request;
  const dir = resolve(cwd, request.dir);
  const atlas = await app.wiki.atlas({ cwd });
  requireUsableFolder(dir, join(atlas.root, atlas.wikiDir), isBundleExport);

  const redactor = await createRedactor(app, cwd, atlas);
  const warnings = atlas.shadowed.map((path) =>
    changed(`${path} is left out, since another page has its id`),
  );
  const entries = new Map(atlas.pages.map((entry) => [entry.path, entry]));
  const pages = (await redactor.pages()).pages
    .filter(({ path }) => {
      const isNote = entries.get(path)?.unchecked;
      if (isNote) warnings.push(changed(`${path} is left out, since it is a note that nobody has checked`));
      return !isNote;
    })
    .filter((page) => isReadable(page, warnings))
    .map((page) => withoutSiteMarkup(page, warnings));
  const places = await placesOf(pages, redactor.text, warnings);
  const topics = topicsPath(atlas.layout);
  const paths = [...pages.map(({ path }) => path), ...(existsSync(join(atlas.root, topics)) ? [topics] : [])];
  const readers = await redactor.files(
    new Map(paths.map((path) => [path, () => readFileSync(join(atlas.root, path))])),
  );
  const textAt = (path: string) => decodeText(readers.get(path)?.() ?? Buffer.alloc(0))?.text;

  const files = bundleIndexes([...places.values()]);
  for (const { page, path } of places.values()) {
    const follow: ConceptPlace["follow"] = (link) => {
      const to = atlas.resolve(page.path, link);
      const place = to?.kind === "page" ? places.get(to.id) : undefined;
      return place ? { kind: "page", ...place } : to?.kind === "file" ? to : undefined;
    };
    const mark = entries.get(page.path)?.retired;
    const idInBundle = (id: string) => places.get(id)?.path.replace(/\.md$/, "") ?? [];
    const retired = mark && { status: mark.status, by: mark.by.flatMap(idInBundle) };
    const { yaml = "" } = splitFrontmatter(textAt(page.path) ?? "");
    files.set(path, conceptText(page, yaml, { path, follow, retired }));
  }
  if (readers.has(topics)) {
    const text = textAt(topics);
    if (text === undefined) warnings.push(changed(`${topics} is left out, since it is not text`));
    else files.set("topics.yaml", text);
  }
  requireNotIncluded(atlas, dir, [...files.keys()]);
  // A link that was spelled out from a file's name could bring back a secret in that name.
  for (const [path, text] of files) files.set(path, await redactor.text(text));
  writeBundle(dir, files);
  const told = await Promise.all(
    warnings.map(async (each) => ({ ...each, message: await redactor.text(each.message) })),
  );
  return { dir, pages: pages.length, files: 0, warnings: [...redactor.warnings(), ...told] };
}

const changed = (message: string): Warning => ({ code: "export-changed", message });

/** A bundle that the wiki reads would double it, and the next export would hold this one. */
function requireNotIncluded({ root, layout }: Atlas, dir: string, paths: string[]): void {
  const inProject = (path: string) => relative(root, join(dir, path)).replaceAll(sep, "/");
  if (paths.some((path) => pageIdOf(layout, inProject(path)) !== undefined))
    throw overlapRefusal(dir, 'would be read as a part of the wiki, through the setting "include"');
}

/** A bundle holds only Markdown. Spaces stand where the markup was, and would be read as line breaks. */
function withoutSiteMarkup(page: Page, warnings: Warning[]): Page {
  const readable = readableBody(page);
  if (readable === page.body) return page;
  warnings.push(changed(`${page.path} is exported without its site's markup, which OKF does not know`));
  const written = page.body.split("\n");
  const lines = readable
    .split("\n")
    .map((line, at) => (line === written[at] ? line : line.replace(/ +(?=\r?$)/, "")));
  return { ...page, body: lines.join("\n") };
}

function isReadable({ path, problems }: Page, warnings: Warning[]): boolean {
  const [problem] = problems;
  const isUnread = problem?.code === "unreadable-page";
  const outcome = isUnread ? "is left out" : "is exported as far as it could be read";
  if (problem) warnings.push(changed(`${path} ${outcome}, since ${problem.message}`));
  return !isUnread;
}

/** Each page's place in the bundle, by its id. It keeps its id, unless that holds a secret or OKF reserves it. */
async function placesOf(pages: Page[], redact: (text: string) => Promise<string>, warnings: Warning[]) {
  const taken = new Set(pages.map(({ id }) => id.toLowerCase()));
  const places = new Map<string, { page: Page; path: string; title: string; summary: string }>();
  for (const page of pages) {
    const { id, title, summary } = page;
    const shown = await redact(id);
    let name = shown === id ? id : shown.replace(/[^\p{L}\p{N}/._-]+/gu, "-");
    // Some disks ignore case.
    if (name !== id || isListingName(`${id.toLowerCase()}.md`)) {
      const base = `${name}-page`;
      name = base;
      for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${base}-${number}`;
      taken.add(name.toLowerCase());
      warnings.push(changed(`${page.path} cannot keep its name, and is ${name}.md`));
    }
    places.set(id, { page, path: `${name}.md`, title, summary });
  }
  return places;
}
