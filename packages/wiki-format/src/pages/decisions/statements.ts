// What one line of a status says. "Accepted, superseded by ADR 7" makes two statements.
import { STATUSES, SUPERSEDE } from "../../markdown/metadata.js";
import type { RecordName } from "../model.js";
import { recordNames } from "./record-names.js";

export interface Statement {
  /** A status in lower case, or `supersedes`. */
  word: string;
  /** The records that follow "by" or "supersedes". */
  names: RecordName[];
  /** Whether free text follows, as it does in a page that explains what "rejected" means for a payment. */
  isLoose: boolean;
  /** The line's date, if it is written as 2025-01-31. */
  date?: string;
}

const ANY_SPELLING_OF_SUPERSEDE = new RegExp(`^${SUPERSEDE}`);
const WORDS = `${STATUSES}|${SUPERSEDE}s|replaced(?= by)`;
const SUBJECT = "(?:this (?:m?adr|decision|record|document|page) (?:is|was|has been) (?:now )?)?";
const DATE = String.raw`\d{4}-\d\d-\d\d`;
/** Emoji, a shortcode such as `:x:` and a date may stand before the word. */
const ORNAMENT = String.raw`(?:[^\p{L}\p{N}[{<]|:\w+:|${DATE})*`;
const STATEMENT = new RegExp(String.raw`^${ORNAMENT}${SUBJECT}(${WORDS})(?![\p{L}\p{N}])(.*)`, "iu");
const WHEN = new RegExp(String.raw`^\s*\(?(?:(?:on|in|since|as of) )?${DATE}\)?`, "i");
const POINTER = /^[\s,.:;(–—-]*(?:by|in favou?r of|see|use)\b:?\s*/i;
const REASON = /^\s*(?:[^\p{L}\p{N}\s]|\d|(?:on|in|since|as|because|due|after|for|with)\b)/iu;
const NEXT_CLAUSE = new RegExp(
  `→|->|[,.;(–—-] ?(?:(?:and|but|now|then|later) )*(?=(?:${SUPERSEDE}d|replaced) by|${SUPERSEDE}s)`,
  "i",
);
const IN_PART = /\b(?:partial(?:ly)?|partly|in parts?)\b/i;
const CHOICE = new RegExp(String.raw`\b(?:${STATUSES})\]?\s*(?:[|/]|,? or )\s*\[?(?:${STATUSES})\b`, "i");
const ENUMERATION = new RegExp(String.raw`(?:\b(?:${STATUSES}), ){2}`, "i");
const LINKS = /\[[^[\]]*\]\([^()]*\)/g;

/** A line without emphasis, code marks, comments and what is struck out. Its links stay. */
export const bareLine = (markdown: string) =>
  markdown
    .replace(/~~[^~]*~~|<!--[^>]*>|<\/?(?:b|i|em|strong|span|br)\b[^<>]*>/gi, " ")
    .replace(/[*`]|(?<![\p{L}\p{N}/])_+|_+(?![\p{L}\p{N}])|\\$/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** `line` is bare. A template's choice of statuses, and a box that is not ticked, state nothing. */
export function statementsIn(line: string): Statement[] {
  if (CHOICE.test(line) || ENUMERATION.test(line)) return [];
  const date = new RegExp(DATE).exec(line)?.[0];
  const clauses = line.replace(/^\[x\] /i, "").split(NEXT_CLAUSE);
  const statements = clauses.map(statementOf);
  return statements[0] ? statements.flatMap((each) => (each ? { ...each, date } : [])) : [];
}

function statementOf(clause: string): Statement | undefined {
  const [, written, following = ""] = STATEMENT.exec(clause) ?? [];
  if (!written || IN_PART.test(following.replace(LINKS, ""))) return undefined;
  const word = written
    .toLowerCase()
    .replace(ANY_SPELLING_OF_SUPERSEDE, "supersede")
    .replace("replaced", "superseded")
    .replace(/obsoleted?/, "deprecated")
    .replace(/withdrawn|abandoned|declined/, "rejected");
  const rest = following.replace(WHEN, "");
  if (word === "supersedes") return { word, names: recordNames(rest.replace(/^[\s:]+/, "")), isLoose: false };

  const pointer = POINTER.exec(rest)?.[0];
  const named = pointer === undefined ? [] : recordNames(rest.slice(pointer.length));
  // "Rejected by Ann" names a person, and "Rejected, see ADR 3" need not name a successor.
  const isSuccessor = word === "superseded" || /favou?r/i.test(pointer ?? "");
  const names = isSuccessor
    ? named
    : named.filter(({ kind, target }) => word === "deprecated" && (kind !== "name" || /\d/.test(target)));
  const isBare = !/\p{L}/u.test(rest);
  if (!isBare && pointer === undefined && !REASON.test(rest)) return undefined;
  return { word, names, isLoose: !isBare && names.length === 0 };
}
