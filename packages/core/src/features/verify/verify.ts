import { identifiersIn } from "@codealmanac/staleness/names";
import { type Page, takesKey } from "@codealmanac/wiki-format";
import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError } from "../../model/errors.js";
import { shortList } from "../../model/lists.js";
import type { Ports } from "../../ports/ports.js";
import { absentFromCode } from "../../project/files/code.js";
import { toTreePath } from "../../project/git-project.js";
import { refuseIncluded } from "../../project/included/read-only.js";
import { refuseNotes } from "../../project/notes.js";
import { folderKeys } from "../organise/folder-keys.js";
import type { Organised } from "../organise/requests.js";
import { organise } from "../organise/session.js";
import { expiryOf } from "../stale/expiry.js";
import { judgePages, openCheckout, type StaleContext } from "../stale/judge.js";
import { SHALLOW, unreadableNote } from "../stale/model.js";
import { reasonsOf } from "../stale/reasons.js";
import { withStaleContext } from "../stale/stale.js";
import { judgeDocuments, type Verification, verificationsOf, withVerified } from "./verified-value.js";

export interface VerifyRequest {
  cwd: string;
  /** Each is an id, a path or a unique last part. */
  pages: string[];
}

const MOST_NAMED = 12;

export async function verifyPages(ports: Ports, { cwd, pages }: VerifyRequest): Promise<Organised> {
  if (pages.length === 0) throw new AlmanacError("usage", "name at least one page to verify");
  return organise(ports, cwd, "verify", async ({ find, edit, write }) => {
    const paths = new Set<string>();
    for (const name of pages) paths.add((await find(name)).path);
    const { project, values, warnings } = await withStaleContext(ports, cwd, (context) =>
      plan(context, [...paths]),
    );
    const result = await write(
      [...paths].map((path) => {
        const value = values.get(path)?.value;
        if (value !== undefined) return edit(path, (text) => withVerified(project, path, text, value));
        throw new AlmanacError("conflict", `${path} went away just now`, { hint: "Try again." });
      }),
    );
    return { ...result, warnings: [...warnings, ...result.warnings] };
  });
}

async function plan(context: StaleContext, paths: string[]) {
  const { ports, wiki, project } = context;
  refuseNotes(project, paths);
  refuseIncluded(project, paths);
  const checkout = await openCheckout(context);
  const pages = await ports.index.read(wiki, (view) => paths.flatMap((path) => view.page(path) ?? []));
  const usual = await judgePages(context, checkout, paths, { leads: true });
  const judged = new Set(usual.map(({ document }) => document.page.path));
  const leftOut = pages.flatMap((page) =>
    judged.has(page.path) ? [] : { page, root: toTreePath(project, ".") },
  );
  const judgements = [...usual, ...(await judgeDocuments(context, checkout, leftOut))];
  const values = await verificationsOf(context, checkout, judgements);

  const warnings: Warning[] = [];
  if (!takesKey(project.dialect, "verified", await folderKeys(ports.repository, project))) {
    const message = `no page of ${project.wikiDir}/ had \`verified\` in its frontmatter; from now on garden sets that key there too`;
    warnings.push({ code: "foreign-style", message });
  }
  if (ports.repository.history.glance?.(project.tree).shallow)
    warnings.push({ code: "shallow-clone", message: `${SHALLOW}, and a full clone may write another value` });
  const unreadable = judgements.flatMap((judgement) => judgement.unreadable);
  if (unreadable.length > 0) warnings.push({ code: "not-checked", message: unreadableNote(unreadable) });
  for (const page of pages.filter(({ archived }) => !archived)) {
    const expiry = expiryOf(project, page);
    if (expiry && expiry.time <= Date.now())
      warnings.push({
        code: "page-expired",
        message: `${page.path} stays stale until you move or remove its ${expiry.reason.quote}`,
      });
    const own = values.get(page.path);
    if (own)
      warnings.push(...(await goneFiles(context, page, own)), ...(await goneNames(context, page, own)));
  }
  return { project, values, warnings };
}

async function goneFiles(
  { project }: StaleContext,
  { path }: Page,
  { doubts, remaining }: Verification,
): Promise<Warning[]> {
  const gone = new Map(
    doubts.flatMap((doubt) => (doubt.signal === "file-gone" ? [[doubt.what, doubt]] : [])),
  );
  const named = [...gone.keys()];
  return (await reasonsOf(project, [...gone.values()])).map(({ line, message }, at) => {
    return {
      code: "dead-file",
      message: remaining.some(({ what }) => what === named[at])
        ? `${path} stays broken until you mend or remove a reference: ${message}`
        : `${path} is marked verified, but line ${line} names a file that is not there: ${message}`,
    };
  });
}

/** A passage shows one doubt, so the other names of a broken one are looked for as well. */
async function goneNames(
  { ports, project }: StaleContext,
  page: Page,
  { doubts }: Verification,
): Promise<Warning[]> {
  const broken = doubts.filter(({ level }) => level === "broken");
  const others = identifiersIn(page.body)
    .map(({ name, line }) => ({ name, line: line + page.bodyLine - 1 }))
    .filter(({ line }) => broken.some((doubt) => doubt.line <= line && line <= doubt.endLine));
  const absent = await absentFromCode(ports.repository, project.tree, [
    ...new Set(others.map(({ name }) => name)),
  ]);
  const gone = [
    ...doubts.flatMap(({ signal, what, line }) => (signal === "name-gone" ? { name: what, line } : [])),
    ...others.filter(({ name }) => absent.has(name)),
  ].sort((a, b) => a.line - b.line);
  const listed = new Map<string, string>();
  for (const { name, line } of gone) if (!listed.has(name)) listed.set(name, `${name} (line ${line})`);
  if (listed.size === 0) return [];
  const names = shortList([...listed.values()], MOST_NAMED);
  return [
    {
      code: "ungrounded",
      message: `${page.path} is marked verified, but names what is not in the code: ${names}`,
    },
  ];
}
