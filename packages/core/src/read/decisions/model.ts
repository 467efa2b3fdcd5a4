import type { Page } from "@codealmanac/wiki-format";
import { nameBeside } from "../../model/multi-wiki.js";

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

/**
 * A retirement in a few words, such as "superseded by 0002-postgres, now 0007-sqlite". If `page` has a `ref`, the
 * successors are named with their wiki too.
 */
export function retiredLabel(
  { status, by, current, notFound = [] }: Retired,
  page?: { id: string; ref?: string },
): string {
  const nameOf = (id: string) => nameBeside(page, id);
  const names = [...by.map(nameOf), ...notFound.map((name) => `${name} (not in this wiki)`)];
  if (names.length === 0) return status;
  const later = current.filter((id) => !by.includes(id));
  const now = later.length > 0 ? `, now ${current.map(nameOf).join(" and ")}` : "";
  return `${status} ${status === "superseded" ? "by" : "in favour of"} ${names.join(" and ")}${now}`;
}
