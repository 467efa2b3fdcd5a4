import type { CodePlace, Review, ReviewConflict, ReviewSection } from "@codealmanac/core";
import type { Annotation } from "../annotations.js";
import { SEVERITY_OF_LEVEL, whatChanged } from "../levels.js";

/** One thing that a review says, in the shape that all its formats print. */
export interface ReviewRemark {
  severity: Annotation["severity"];
  place?: CodePlace;
  /** The page or section that it comes from. */
  source?: string;
  says?: string;
  /** The page's own words. */
  quote?: string;
}

export interface RemarkGroup {
  heading: string;
  /** The title of an annotation, which stands by one line of code. */
  title: string;
  remarks: ReviewRemark[];
}

/** The groups that have something to say, the gravest first. */
export function remarksOf({
  stale,
  sections,
  uncoveredPlaces,
  conflicts = [],
}: Review & { conflicts?: ReviewConflict[] }): RemarkGroup[] {
  const groups: RemarkGroup[] = [
    {
      heading: "Where an agent finds that this change breaks what the wiki states",
      title: "An agent finds that this contradicts the wiki",
      remarks: conflicts.map(({ id, quote, why, ...place }) => ({
        severity: "error",
        place,
        source: id,
        says: why,
        quote,
      })),
    },
    {
      heading: "Passages that this change makes doubtful",
      title: "This makes the wiki doubtful",
      remarks: stale.flatMap(({ wiki, path, repositoryPath, reasons }) =>
        reasons.map((reason) => ({
          severity: SEVERITY_OF_LEVEL[reason.level],
          place: wiki && reason.place ? fromTop(reason.place) : reason.place,
          source: `${wiki ? repositoryPath : path}:${reason.line}`,
          says: whatChanged(reason),
          quote: reason.quote,
        })),
      ),
    },
    {
      heading: "What the wiki says of the changed code",
      title: "The wiki on this code",
      remarks: sections.map(sectionRemark),
    },
    {
      heading: "Much-changed files that no page covers",
      title: "No page covers this much-changed file",
      remarks: uncoveredPlaces.map((place) => ({ severity: "notice", place })),
    },
  ];
  return groups.filter(({ remarks }) => remarks.length > 0);
}

/** Among several wikis, only a path from the top of the work tree says which file is meant. */
const fromTop = (place: CodePlace): CodePlace => ({ ...place, path: place.repositoryPath });

function sectionRemark({
  id,
  ref,
  heading,
  quote,
  staleReason,
  corrections,
  place,
}: ReviewSection): ReviewRemark {
  return {
    severity: "notice",
    place: ref ? fromTop(place) : place,
    source: [ref ?? id, heading].filter(Boolean).join(" > "),
    says: [
      ...(staleReason ? [`This was in doubt before: ${staleReason}.`] : []),
      ...corrections.map((each) => `Correction: ${each}`),
    ].join(" "),
    quote,
  };
}
