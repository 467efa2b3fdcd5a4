import type { Warning } from "@codealmanac/core";

/** What each warning says before it names the things that it is about. Those that matter most come first. */
const LEADS = {
  "needs-review": "it was edited after it was filed, and those edits would be replaced by the new text of",
  "page-replaced": "it would be replaced, with any edits since it was filed, by the new text of",
  "link-dropped": "these lead to no one note, page, file or source, so they stay as text:",
  "anchor-dropped": "these links name a heading or block that is not there, so they lose it:",
  "embed-linked": "the wiki embeds only pictures, so these show as links:",
  "key-skipped": "the page has its own value for these keys, so the note's was not copied:",
  "key-dropped": "this folder gets no keys of codealmanac's own, so these were left out:",
  "source-moved": "this page is updated, because",
};
type RemarkCode = keyof typeof LEADS;

/** A run keeps a hundred of a harness's warnings, so the pages past this many share one for each code. */
const MOST_FOR_A_CODE = 15;
const MOST_NAMED = 50;

/** Notes one way in which a page differs from its note. `subject` is the link, key or label concerned. */
export type Remark = (code: RemarkCode, subject: string) => void;

export interface Remarks {
  about(page: string): Remark;
  /** One warning for each page and code. */
  warnings(): Warning[];
}

export function createRemarks(): Remarks {
  const byCode = new Map(Object.keys(LEADS).map((code) => [code, new Map<string, Set<string>>()]));
  return {
    about: (page) => (code, subject) => {
      const pages = byCode.get(code);
      pages?.set(page, (pages.get(page) ?? new Set<string>()).add(subject));
    },
    warnings: () =>
      Object.entries(LEADS).flatMap(([code, lead]) => {
        const pages = [...(byCode.get(code) ?? [])].map(([page, all]) => ({ page, list: listOf([...all]) }));
        const rest = pages.splice(MOST_FOR_A_CODE).map(({ page, list }) => `${page} (${list})`);
        const messages = pages.map(({ page, list }) => `${page}: ${lead} ${list}`);
        if (rest.length > 0) messages.push(`the same holds for ${rest.join(", ")}`);
        return messages.map((message) => ({
          code: code === "page-replaced" ? "needs-review" : code,
          message,
        }));
      }),
  };
}

function listOf(subjects: string[]): string {
  const others = subjects.length - MOST_NAMED;
  return subjects.slice(0, MOST_NAMED).join(", ") + (others > 0 ? ` and ${others} more` : "");
}
