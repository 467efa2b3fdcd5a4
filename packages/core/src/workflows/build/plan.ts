import type { Layout } from "@codealmanac/wiki-format/links";
import { isPagePath, pathIn } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import { instructionProblems } from "../../check/names.js";
import type { Problem } from "../../model/diagnostic.js";
import { messageOf } from "../../model/errors.js";

export const PLAN_FILE = "build-plan.json";

const ID = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*(?:\/[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*)*$/u;

export const plannedPage = z.object({
  id: z.string().max(120).regex(ID, "must be words and hyphens, such as webhook-retries, without .md"),
  title: z.string().trim().min(1).max(200),
  covers: z.string().trim().min(1).max(2000),
  evidence: z.array(z.string().max(500)).max(50).default([]),
});

export type PlannedPage = z.output<typeof plannedPage>;

export const pathOf = ({ pagesDir }: Layout, { id }: PlannedPage) => pathIn(pagesDir, `${id}.md`);

/** No file, or an emptied one, is a plan of no pages. */
export function readPlan(layout: Layout, text = ""): { pages: PlannedPage[]; problems: Problem[] } {
  const path = pathIn(layout.wikiDir, PLAN_FILE);
  const result = (pages: PlannedPage[], faults: string[]) => ({
    pages,
    problems: faults.map((message) => ({ code: "bad-plan", path, message })),
  });
  if (text.trim() === "") return result([], []);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return result([], [`the plan must be JSON and nothing else: ${messageOf(error)}`]);
  }
  const { data, error } = z.object({ pages: z.array(plannedPage) }).safeParse(json);
  if (data) return result(data.pages, idFaults(layout, data.pages));
  const faults = error.issues.map((issue) => `${issue.path.join(".") || "the plan"}: ${issue.message}`);
  return result([], faults.slice(0, 20));
}

function idFaults(layout: Layout, pages: PlannedPage[]): string[] {
  const seen = new Set<string>();
  return pages.flatMap((page) => {
    const path = pathOf(layout, page);
    const key = page.id.toLowerCase();
    if (seen.has(key)) return `${page.id} is planned twice; merge the entries, or rename one`;
    seen.add(key);
    if (!isPagePath(layout, path)) return `${page.id} lies in a folder that holds no pages; choose another`;
    return instructionProblems(path, true).map(({ message }) => message);
  });
}
