import type { Page } from "@codealmanac/core";
import type { Database } from "../store/database.js";

export function pagesNumbered(database: Database, numbers: number[]): Page[] {
  return numbers.flatMap((n) => database.select<Page>("SELECT json FROM details WHERE n = ?", n));
}
