import { isDeepStrictEqual } from "node:util";
import { parsePage } from "@codealmanac/wiki-format";
import { editFrontmatter, removeValue } from "@codealmanac/wiki-format/editing";
import { isInBundle } from "@codealmanac/wiki-format/links";
import { setVerifications, verificationsIn } from "@codealmanac/wiki-format/okf";
import { type Verification, withVerified } from "../../features/verify/verified-value.js";
import type { Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import type { GitProject } from "../../project/git-project.js";
import { editFile } from "../../write/edit-file.js";

const withoutVerified = (text: string) => editFrontmatter(text, (yaml) => removeValue(yaml, ["verified"]));

/**
 * The pages on which the agent has set `verified` otherwise than `verify` would, as `verify` would write them.
 * Two clones merge only if the value, its quotes and its place are all the same.
 */
export function exactlyVerified(
  project: GitProject,
  edits: Edit[],
  verifications: Map<string, Verification>,
) {
  return edits.flatMap(({ path, before, after }) => {
    const value = verifications.get(path)?.value;
    if (!value || !before || !after) return [];
    const [was, is] = [before, after].map((bytes) => parsePage(project, path, bytes).frontmatter.verified);
    if (is === undefined || isDeepStrictEqual(is, was)) return [];
    const restored = (text: string) => {
      if (was === undefined) return withoutVerified(text);
      // In OKF the key lists other people's checks too, which the agent may have written over.
      const entries = verificationsIn({ verified: was });
      return isInBundle(project, path)
        ? editFrontmatter(text, (yaml) => setVerifications(yaml, entries))
        : text;
    };
    try {
      const isOnlyChange = editFile(path, before, withoutVerified).equals(
        editFile(path, after, withoutVerified),
      );
      const exact = editFile(path, isOnlyChange ? before : after, (text) =>
        withVerified(project, path, isOnlyChange ? text : restored(text), value),
      );
      return exact.equals(after) ? [] : [{ path, after: exact }];
    } catch (error) {
      // The agent's work is paid for, and is worth more than the spelling of this key.
      if (error instanceof AlmanacError && error.code === "cannot-edit") return [];
      throw error;
    }
  });
}
