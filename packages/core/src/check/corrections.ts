import type { Page } from "@codealmanac/wiki-format";
import { isFields, parsePage } from "@codealmanac/wiki-format";
import type { Layout } from "@codealmanac/wiki-format/links";
import { isPagePath } from "@codealmanac/wiki-format/links";
import type { Problem } from "../model/diagnostic.js";

export interface Correction {
  text: string;
  date?: string;
}

/** In order. One that a person typed may be a bare string. */
export function correctionsOf({ frontmatter }: Pick<Page, "frontmatter">): Correction[] {
  return [frontmatter.corrections ?? []].flat().map((entry: unknown) => {
    const { text, date } = isFields(entry) ? entry : { text: entry, date: undefined };
    return {
      text: typeof text === "string" ? text : JSON.stringify(entry),
      ...(typeof date === "string" && { date }),
    };
  });
}

/** Every correction in the wiki, the newest first. */
export function correctionsIn(layout: Layout, files: Map<string, Buffer>): { path: string; text: string }[] {
  const mentions = (bytes: Buffer) => bytes.includes("corrections") || bytes.includes(0);
  return [...files]
    .filter(([path, bytes]) => isPagePath(layout, path) && mentions(bytes))
    .flatMap(([path, bytes]) =>
      correctionsOf(parsePage(layout, path, bytes)).map((each) => ({ path, ...each })),
    )
    .sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""))
    .map(({ path, text }) => ({ path, text }));
}

/** Corrections are the user's alone: a run may add none but those `granted`, and may lose or alter none. */
export function correctionProblems(before: Page[], after: Page[], granted: string[]): Problem[] {
  const keysOf = (pages: Page[]) => new Set(pages.flatMap(correctionsOf).map((each) => JSON.stringify(each)));
  const lost = before.flatMap((page) => {
    // A page that goes may hand its corrections on to another.
    const same = after.filter(({ path }) => path === page.path);
    const kept = keysOf(same.length > 0 ? same : after);
    return correctionsOf(page)
      .filter((each) => !kept.has(JSON.stringify(each)))
      .map((each) => ({
        code: "correction-lost",
        path: page.path,
        message: `a correction is dropped or altered; put this back under corrections: ${JSON.stringify(each)}`,
      }));
  });
  const known = keysOf(before);
  const invented = after.flatMap((page) =>
    correctionsOf(page)
      .filter((each) => !known.has(JSON.stringify(each)) && !granted.includes(each.text))
      .map(({ text }) => ({
        code: "correction-added",
        path: page.path,
        message: `only the user makes corrections; remove ${JSON.stringify(text)} from corrections`,
      })),
  );
  return [...lost, ...invented];
}
