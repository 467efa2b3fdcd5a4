import { posix } from "node:path";
import type { Page } from "@codealmanac/wiki-format";
import type { namesOf } from "../../read/open.js";
import type { DatedPage } from "./model.js";
import { citationsOf, passagesOf, verifiedOf } from "./passages.js";
import type { Baseline, Timeline } from "./timeline.js";

/** Gives each committed claim of a page its baseline. Equal baselines are one object. */
export function createDater(timeline: Timeline, names: ReturnType<typeof namesOf>, prefix: string) {
  const baselines = new Map<string, Baseline>();
  function shared(baseline: Baseline): Baseline {
    const key = JSON.stringify(baseline);
    baselines.set(key, baselines.get(key) ?? baseline);
    return baselines.get(key) ?? baseline;
  }

  function verifiedAt(page: Page, origins: Map<string, string>): Baseline | undefined {
    const verified = verifiedOf(page);
    if (!verified || !timeline.head) return undefined;
    const commit = origins.get(verified.key);
    if (!commit) return shared({ commit: timeline.head, time: verified.time, inWorkTree: true });
    return shared({ commit, time: Math.min(verified.time, timeline.timeOf(commit)) });
  }

  function date(page: Page, origins: Map<string, string>): DatedPage {
    const verified = verifiedAt(page, origins);
    const dated = <Claim extends { key: string }>(claim: Claim) => {
      const commit = origins.get(claim.key);
      if (!commit) return [];
      const written = shared({ commit, time: timeline.timeOf(commit) });
      return [{ ...claim, baseline: verified && verified.time >= written.time ? verified : written }];
    };
    const linked = page.links.flatMap((link) => {
      const target = names.resolve(page.path, link);
      const isFile = link.kind === "wikilink" && target.kind === "file";
      return isFile ? [{ path: target.path, line: link.line }] : [];
    });
    const citations = citationsOf(page, linked).filter(({ path }) => !posix.isAbsolute(path));
    return {
      page,
      passages: passagesOf(page).flatMap(dated),
      citations: citations.map((each) => ({
        ...each,
        baseline: dated(each)[0]?.baseline,
        path: posix.join(prefix, each.path),
      })),
    };
  }
  return { date, all: () => [...baselines.values()] };
}
