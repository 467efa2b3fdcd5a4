import { AlmanacError } from "../../model/errors.js";
import { cutToTokens } from "../../model/tokens.js";
import type { Source } from "../../pipeline/inputs/source.js";
import type { Task, WorkflowContext } from "../../pipeline/workflow.js";
import { INDEX_TOKENS, type UpdateItem } from "./items.js";

const MOST_TOKENS = 4000;
/** With less than this, a discussion would be cut inside its description. */
const FEWEST_TOKENS = 150;
/** These say that GitHub is not in use here, which is no fault. */
const NOT_READY = ["gh-missing", "gh-logged-out", "github-no-repository"];

export type DiscussionReader = (
  context: WorkflowContext,
  items: UpdateItem[],
  room: number,
) => Promise<Required<Pick<Task, "sources" | "warnings">>>;

/** Reads the discussions of the pull requests that commits name, in `room` tokens. It gives up once `gh` has failed. */
export function createDiscussionReader(): DiscussionReader {
  let isReady = true;
  return async ({ readInputs }, items, room) => {
    const numbers = [...new Set(items.flatMap(({ pullRequest }) => pullRequest ?? []))];
    const share = Math.min(MOST_TOKENS, Math.floor(room / numbers.length) - INDEX_TOKENS);
    const sources: Source[] = [];
    for (const number of share < FEWEST_TOKENS ? [] : numbers) {
      if (!isReady) break;
      try {
        const [first] = (await readInputs([`github:pr:${number}:talk`])).sources;
        if (first) sources.push({ ...first, text: cutToTokens(first.text, share) });
      } catch (error) {
        if (!(error instanceof AlmanacError) || error.code === "cancelled") throw error;
        // The number may be an issue's, or one of the repository that this was forked from.
        if (error.code === "input-not-found") continue;
        isReady = false;
        const message = `the pull requests' discussions are left out, since ${error.message}`;
        if (!NOT_READY.includes(error.code))
          return { sources, warnings: [{ code: "input-skipped", message }] };
      }
    }
    return { sources, warnings: [] };
  };
}
