import type { IndexQuery, Page, SearchHit } from "@codealmanac/core";
import type { Database } from "../store/database.js";
import type { Value } from "../store/engine.js";
import { excerptOf } from "./excerpt.js";
import { parseQuery } from "./query.js";

// The weights are of title, summary, headings, tags and body.
const SCORE = "-bm25(words, 3, 2, 2, 1, 1)";

export function search(database: Database, query: IndexQuery): SearchHit[] {
  const { match, terms } = parseQuery(query.text);
  if (match === undefined && query.text.trim() !== "") return [];

  const conditions = [query.includeArchive ? "TRUE" : "NOT archived"];
  const values: Value[] = [];
  function demand(condition: string, value: string | undefined): void {
    if (value === undefined) return;
    conditions.push(condition);
    values.push(value);
  }
  const among = "IN (SELECT value FROM json_each(?))";
  demand("words MATCH ?", match);
  demand(`path ${among}`, query.paths && JSON.stringify(query.paths));
  demand(
    `EXISTS (SELECT 1 FROM json_each(topics) WHERE value ${among})`,
    query.topics && JSON.stringify(query.topics),
  );

  const scored = match
    ? `${SCORE} AS score FROM words CROSS JOIN pages ON n = words.rowid`
    : "0 AS score FROM pages";
  const best = database.select<[number, number]>(
    `SELECT json_array(n, score) AS json FROM (
       SELECT n, ${scored} WHERE ${conditions.join(" AND ")} ORDER BY score DESC, id LIMIT CAST(? AS INTEGER))`,
    ...values,
    query.limit,
  );
  return best.flatMap(([n, score]) =>
    database.select<Page>("SELECT json FROM details WHERE n = ?", n).map((page) => {
      const { id, title, summary, path } = page;
      return { id, title, summary, path, ...excerptOf(page, terms), score: Number(score.toPrecision(4)) };
    }),
  );
}
