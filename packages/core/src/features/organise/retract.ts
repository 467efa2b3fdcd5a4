import { editFrontmatter, removeValue, valueAt } from "@codealmanac/wiki-format/editing";
import { correctionsOf } from "../../check/corrections.js";
import { AlmanacError } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import { refuseNestedRun } from "../../project/nesting.js";
import { organise } from "./session.js";

export interface RetractRequest {
  cwd: string;
  page: string;
  /** Some of the correction's words. Not needed where the page has only one. */
  text?: string;
}

/** Removes a correction from a page's frontmatter. The page's text stays as it is. */
export const retractCorrection = (ports: Ports, { cwd, page, text = "" }: RetractRequest) =>
  organise(ports, cwd, "correct --retract", async ({ project, find, edit, write }) => {
    refuseNestedRun(project.root);
    const { id, path } = await find(page);
    function remove(yaml: string): string {
      const all = correctionsOf({ frontmatter: { corrections: valueAt(yaml, ["corrections"]) } });
      const exact = all.filter((each) => each.text === text);
      const matches =
        exact.length > 0
          ? exact.slice(0, 1)
          : all.filter((each) => each.text.toLowerCase().includes(text.toLowerCase()));
      const [only] = matches;
      if (only && matches.length === 1) {
        return removeValue(yaml, all.length === 1 ? ["corrections"] : ["corrections", all.indexOf(only)]);
      }
      const listed = all.map((each) => `\n  ${each.text}`).join("");
      throw new AlmanacError(
        "correction-not-found",
        `${id} has ${matches.length === 0 ? "no correction" : "several corrections"} with those words`,
        {
          hint: listed ? `Quote some words of one of these:${listed}` : "It has none to retract.",
        },
      );
    }
    return write([edit(path, (content) => editFrontmatter(content, remove))]);
  });
