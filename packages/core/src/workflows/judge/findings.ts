import type { Layout } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import type { Problem } from "../../model/diagnostic.js";
import { messageOf } from "../../model/errors.js";
import { describeIssues } from "../../pipeline/harness/contract.js";

export const FINDINGS_FILE = "review-findings.json";

const findingSchema = z.object({
  page: z.string(),
  quote: z.string(),
  path: z.string(),
  line: z.coerce.number(),
  why: z.string().trim().min(1),
});

/** What the agent claims, before it is checked. */
export type AgentFinding = z.output<typeof findingSchema>;

/** A missing file is a fault, since an agent that did not answer must not pass for one that found nothing. */
export function readFindings(
  { wikiDir }: Layout,
  text = "",
): { findings: AgentFinding[]; problems: Problem[] } {
  const fault = (message: string) => {
    const problem: Problem = { code: "bad-findings", path: `${wikiDir}/${FINDINGS_FILE}`, message };
    return { findings: [], problems: [problem] };
  };
  if (text.trim() === "")
    return fault('the file is missing or empty; with no findings, write {"conflicts": []}');
  try {
    const { data, error } = z.object({ conflicts: z.array(findingSchema) }).safeParse(JSON.parse(text));
    return data ? { findings: data.conflicts, problems: [] } : fault(describeIssues(error));
  } catch (error) {
    return fault(`the file must be JSON and nothing else: ${messageOf(error)}`);
  }
}
