import type { CodePlace, Review } from "./model.js";

export type Redact = (text: string) => Promise<string>;

export async function redactPlace(
  redact: Redact,
  { path, repositoryPath, line }: CodePlace,
): Promise<CodePlace> {
  return { path: await redact(path), repositoryPath: await redact(repositoryPath), line };
}

/** A review goes to CI logs and comments, and a secret can stand in a heading or a file's name as well as in a page. */
export async function redactReview(redact: Redact, review: Review): Promise<Review> {
  const all = <Item, Result>(items: Item[], change: (item: Item) => Promise<Result>) =>
    Promise.all(items.map(change));
  return {
    base: review.base,
    stale: await all(review.stale, async (page) => ({
      ...page,
      id: await redact(page.id),
      path: await redact(page.path),
      repositoryPath: await redact(page.repositoryPath),
      // The words of a reason are redacted when they are made.
      reasons: await all(page.reasons, async (reason) => ({
        ...reason,
        target: await redact(reason.target),
        file: reason.file && (await redact(reason.file)),
        renamedTo: reason.renamedTo && (await redact(reason.renamedTo)),
        place: reason.place && (await redactPlace(redact, reason.place)),
      })),
    })),
    sections: await all(review.sections, async (section) => ({
      ...section,
      id: await redact(section.id),
      heading: await redact(section.heading),
      text: await redact(section.text),
      quote: await redact(section.quote),
      corrections: await all(section.corrections, redact),
      names: await all(section.names, redact),
      place: await redactPlace(redact, section.place),
    })),
    uncovered: await all(review.uncovered, redact),
    uncoveredPlaces: await all(review.uncoveredPlaces, (place) => redactPlace(redact, place)),
  };
}
