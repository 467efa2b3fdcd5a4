// A bundle's index.md and log.md are no pages, but a run may change them, so they need a page's protection.

import { readFrontmatter } from "@codealmanac/wiki-format";
import {
  classifyLink,
  createLinkResolver,
  isListingPath,
  type Layout,
  pageIdOf,
} from "@codealmanac/wiki-format/links";
import { scanMarkdown, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import { losesMostText, reasonToReview } from "./review.js";
import type { WikiState } from "./wiki-state.js";

const textOf = (bytes?: Buffer) => (bytes && decodeText(bytes)?.text) ?? "";

/** Why a person should see the changes to these files before they land. */
export function lostListings(layout: Layout, before: WikiState, after: WikiState): Problem[] {
  return [...before.files].flatMap(([path, old]) => {
    if (!isListingPath(layout, path)) return [];
    const now = after.files.get(path);
    if (!now) return reasonToReview("page-deleted", path, `${path} is deleted`);
    const bodyOf = (bytes: Buffer) => splitFrontmatter(textOf(bytes)).body;
    return losesMostText(bodyOf(old), bodyOf(now))
      ? reasonToReview("text-lost", path, `${path} loses most of its text`)
      : [];
  });
}

/** What is newly wrong with the indexes. A log is history, and may name a page that is gone. */
export function indexProblems(layout: Layout, before: WikiState, after: WikiState): Problem[] {
  const indexes = [...after.files.keys()].filter(
    (path) => path.endsWith("index.md") && isListingPath(layout, path),
  );
  if (indexes.length === 0) return [];
  const [deadBefore, deadAfter] = [deadLinksIn(layout, before), deadLinksIn(layout, after)];
  return indexes.flatMap((path) => {
    const old = new Set(deadBefore(path).map(({ target }) => target));
    const problems: Problem[] = deadAfter(path)
      .filter(({ target }) => !old.has(target))
      .map(({ target, line }) => ({
        code: "broken-link",
        path,
        line,
        message: `the link to ${target} leads to no page; correct it, or remove the entry`,
      }));
    if (declaresVersion(before, path) && !declaresVersion(after, path))
      problems.push({
        code: "not-conformant",
        path,
        message: "okf_version tells readers that this folder is a bundle; put it back",
      });
    return problems;
  });
}

const declaresVersion = ({ files }: WikiState, path: string) =>
  "okf_version" in readFrontmatter(splitFrontmatter(textOf(files.get(path))).yaml ?? "").data;

function deadLinksIn(layout: Layout, { files, tree }: WikiState) {
  const ids = [...files.keys()].flatMap((path) => pageIdOf(layout, path) ?? []);
  const { resolve } = createLinkResolver(layout, ids, tree.exists);
  return (path: string) =>
    scanMarkdown(textOf(files.get(path))).references.filter((reference) => {
      const link = reference.kind === "link" && classifyLink(layout, path, reference);
      return link && !("via" in link) && resolve(path, link).kind === "broken";
    });
}
