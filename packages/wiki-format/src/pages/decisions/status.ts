// Whether a page still holds, as far as the page itself says. Which pages its names mean is for the reader of the wiki.

import { stemOf } from "../../links/ids.js";
import { isDecisionHeading, SUPERSEDE } from "../../markdown/metadata.js";
import type { Page, RecordName, Retirement } from "../model.js";
import { declaredNames } from "./record-names.js";
import { bareLine, type Statement, statementsIn } from "./statements.js";
import { statusLinesOf } from "./status-lines.js";

type RecordStatus = Pick<Page, "retired" | "supersedes">;
type Text = Pick<Page, "id" | "title" | "frontmatter" | "body" | "sections">;

/** A body with none of these words retires nothing, and is read no further. */
const RETIRING_WORDS = new RegExp(
  `${SUPERSEDE}|deprecated|rejected|replaced by|obsolete|withdrawn|abandoned|declined`,
  "i",
);
const SUCCESSION_KEY = new RegExp(`^${SUPERSEDE}(?:s|d[-_ ]?by)$`, "i");
const TEMPLATE = /^(?:(?:m?adr|decision|\d+|[nx]+)[-_])*template(?:-bare|-minimal)*$/i;
const TITLE_MARK = /^(?:(?:m?adr\W?)?\d+\W{1,3})?\[([^[\]]+)\]|[([]([^()[\]]+)[)\]]$/i;
const MOST_STATUS_CHARACTERS = 1000;
/** Until a record is accepted, what it would supersede still holds. */
const NOT_IN_FORCE = ["draft", "proposed", "rejected"];

export function recordStatusOf(page: Text): RecordStatus {
  const declared = declaredStatements(page.frontmatter);
  if (declared.length === 0 && !RETIRING_WORDS.test(page.body) && !RETIRING_WORDS.test(page.title)) return {};
  const written = TEMPLATE.test(stemOf(page.id)) ? [] : writtenStatements(page);
  const all = [...declared, ...written];
  const status = (latest(declared) ?? latest(written))?.word ?? "";
  const successors = namesIn(all.filter(({ word }) => word === "superseded"));
  const supersedes = NOT_IN_FORCE.includes(status)
    ? []
    : namesIn(all.filter(({ word }) => word === "supersedes"));
  const retired = retirementOf(status, successors, namesIn(all.filter(({ word }) => word === status)));
  return { ...(retired && { retired }), ...(supersedes.length > 0 && { supersedes }) };
}

function retirementOf(
  status: string,
  successors: RecordName[],
  others: RecordName[],
): Retirement | undefined {
  // A record that names its successor is superseded, even if nobody has taken "Accepted" out.
  if (successors.length > 0) return { status: "superseded", by: successors };
  if (status !== "superseded" && status !== "deprecated" && status !== "rejected") return undefined;
  return others.length > 0 ? { status, by: others } : { status };
}

function declaredStatements(frontmatter: Page["frontmatter"]): Statement[] {
  return Object.entries(frontmatter).flatMap(([key, value]) => {
    if (/^status$/i.test(key))
      return typeof value === "string" ? statementsIn(bareLine(value.slice(0, MOST_STATUS_CHARACTERS))) : [];
    if (!SUCCESSION_KEY.test(key)) return [];
    const names = declaredNames(value);
    return names.length > 0
      ? { word: /s$/i.test(key) ? "supersedes" : "superseded", names, isLoose: false }
      : [];
  });
}

function writtenStatements(page: Text): Statement[] {
  const { labelled, section, head, links } = statusLinesOf(page);
  const isRecord = looksLikeRecord(page);
  const own = [...labelled.flatMap(statementsIn), ...sectionStatements(section, isRecord)];
  const relations = [...head, ...(isRecord ? [...section, ...links] : [])]
    .flatMap(statementsIn)
    .filter(({ word, names }) => word.startsWith("supersede") && names.length > 0)
    // Outside a record, "Superseded by Kubernetes" tells of the page's subject, and not of the page.
    .filter(
      ({ names }) => isRecord || names.every(({ kind, target }) => kind !== "name" || /^m?adr/i.test(target)),
    );
  return [...relations, ...own, ...(isRecord ? titleStatements(page.title) : [])];
}

/** Whoever retires a record may mark only its title, as in "Use Mongo (superseded)" or "[Deprecated] Use Mongo". */
function titleStatements(title: string): Statement[] {
  const [, first, last] = TITLE_MARK.exec(title) ?? [];
  return statementsIn(first ?? last ?? "").filter(
    ({ word, isLoose }) => !isLoose && RETIRING_WORDS.test(word),
  );
}

/** A section on the statuses of something else has other text first, or explains them, or lists several. */
function sectionStatements(lines: string[], isRecord: boolean): Statement[] {
  // A label that nobody has filled in says nothing.
  const filled = lines.filter((line) => !/\bby ?:/i.test(line) || statementsIn(line)[0]?.names.length);
  const statements = filled.flatMap(statementsIn);
  const undated = new Set(statements.filter((each) => isStatus(each) && !each.date).map(({ word }) => word));
  if (undated.size > (isRecord ? 2 : 1)) return [];
  const opensWithStatus = statementsIn(filled[0] ?? "").length > 0;
  if (!isRecord) return opensWithStatus && !statements.some(({ isLoose }) => isLoose) ? statements : [];
  // Below the status itself, "Rejected: MySQL" is a remark.
  return statements.filter(
    ({ isLoose, date, word }, at) => at === 0 || !isLoose || date || word === "superseded",
  );
}

/** Whether a page is a decision record, to judge by its name, its title and its headings. */
export function looksLikeRecord({ id, title, sections }: Pick<Page, "id" | "title" | "sections">): boolean {
  return (
    /(?:^|\/)(?:m?adrs?|decisions?|decision-records?|rfcs?)[/_-]|(?:^|\/)\d{3,5}-\D[^/]*$/i.test(id) ||
    /^(?:m?adr|rfc)\b/i.test(title) ||
    sections.some(({ heading }) => isDecisionHeading(heading))
  );
}

const isStatus = ({ word }: Statement) => word !== "supersedes" && word !== "amended";

/** The last status, or the newest if all have dates. */
function latest(statements: Statement[]): Statement | undefined {
  const statuses = statements.filter(isStatus);
  if (statuses.every(({ date }) => date)) statuses.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  return statuses.at(-1);
}

function namesIn(statements: Statement[]): RecordName[] {
  const names = statements.flatMap((each) => each.names);
  return [...new Map(names.map((name) => [name.target, name])).values()];
}
