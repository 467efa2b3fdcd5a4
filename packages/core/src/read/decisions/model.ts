import type { Page } from "@codealmanac/wiki-format";

/** Why a page no longer holds, and what holds in its place. */
export interface Retired {
  status: NonNullable<Page["retired"]>["status"];
  /** The ids of the pages that took its place. */
  by: string[];
  /** The ids of the pages that hold today. They differ from `by` if a successor was retired in its turn. */
  current: string[];
  /** The successors that it names and the wiki does not have, as they are written. */
  notFound?: string[];
}

export interface RetiredMark {
  /** Set on a page that is superseded, deprecated or rejected. */
  retired?: Retired;
}

/** A retirement in a few words, such as "superseded by 0002-postgres, now 0007-sqlite". */
export function retiredLabel({ status, by, current, notFound = [] }: Retired): string {
  const names = [...by, ...notFound.map((name) => `${name} (not in this wiki)`)];
  if (names.length === 0) return status;
  const later = current.filter((id) => !by.includes(id));
  const now = later.length > 0 ? `, now ${current.join(" and ")}` : "";
  return `${status} ${status === "superseded" ? "by" : "in favour of"} ${names.join(" and ")}${now}`;
}
