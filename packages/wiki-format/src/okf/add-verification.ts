import { EditRefusedError } from "../editing/refusal.js";
import { appendItem, setValue } from "../editing/yaml.js";
import { readFrontmatter } from "../pages/frontmatter.js";
import type { Fields } from "../pages/simple-yaml.js";
import { lastVerified, OUR_ACTOR, verificationsIn } from "./verified.js";

/** Frontmatter that says, in OKF's form, that we verified the page at this time. Other people's entries stay. */
export function addVerification(yaml: string, at: string): string {
  const { data } = readFrontmatter(yaml);
  const entries = verificationsIn(data);
  if (entries.length > 0 && lastVerified(data) === at) return yaml;
  const list: unknown[] | undefined = Array.isArray(data.verified) ? data.verified : undefined;
  const ours = entries.find(({ by }) => by === OUR_ACTOR);
  if (ours) return setValue(yaml, ["verified", ...(list ? [list.indexOf(ours)] : []), "at"], at);
  return appendItem(list ? yaml : setVerifications(yaml, entries), ["verified"], { by: OUR_ACTOR, at });
}

/** Frontmatter whose `verified` is a list of just these entries. */
export const setVerifications = (yaml: string, entries: Fields[]) =>
  entries.reduce(
    (text: string, entry) => appendItem(text, ["verified"], textsOf(entry)),
    setValue(yaml, ["verified"], []),
  );

function textsOf(entry: Fields): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => {
      if (typeof value === "string") return [key, value];
      throw new EditRefusedError(
        `its entry under verified has a ${key} that is not text`,
        "Write verified as a list, with a dash before the entry, and try again.",
      );
    }),
  );
}
