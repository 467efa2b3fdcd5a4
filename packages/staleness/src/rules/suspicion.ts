import type { Term } from "../code/terms.js";
import type { Doubt } from "../model.js";
import type { Loss } from "../past/culprits.js";
import type { Claim } from "./evidence.js";

/** What a rule has found. It becomes a doubt once the change behind it proves to be news to the writer. */
export interface Suspicion extends Pick<Doubt, "level" | "signal" | "what" | "was" | "now"> {
  claim: Claim;
  /** The files that lost it. The last to do so is blamed. */
  losses: Loss[];
}

/** The loss of a term from a file: its count has fallen to `floor` or below. */
export function lossOfTerm({ baseline }: Claim, paths: string[], term: Term, floor = 0): Loss {
  return {
    baseline,
    paths,
    inquiry: { terms: [term] },
    identity: String(floor),
    holds: ({ counts }) => (counts[term] ?? 0) > floor,
  };
}
