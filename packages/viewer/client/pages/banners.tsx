import type { PageData } from "../../src/data.js";
import { Paged } from "../shell/paged.js";
import { href } from "../shell/route.js";

const VERDICTS = {
  broken: "This page is stale: something that it cites is gone.",
  suspect: "This page may be stale: something that it cites has changed.",
};

/** Every reason to doubt a page, before its text. */
export function Banners({ page }: { page: PageData }) {
  return (
    <>
      {page.stale && (
        <div class={`banner ${page.stale.level}`} role="note" aria-label="Stale">
          <strong>{VERDICTS[page.stale.level]}</strong>
          <Paged class="reasons" items={page.stale.reasons} step={5}>
            {({ target, message }) => (
              <>
                {!message.includes(target) && <code>{target}</code>} {message}
              </>
            )}
          </Paged>
        </div>
      )}
      {page.unchecked && (
        <div class="banner suspect unchecked" role="note">
          <strong>This is a note, not yet checked.</strong> The next update folds it into the wiki.
        </div>
      )}
      {(page.archived || page.retired) && (
        <div class="banner" role="note">
          {page.archived && <strong>This page is archived. </strong>}
          {page.retired && !page.archived && <strong>This page is {page.retired.status}. </strong>}
          {page.retired && <Successors {...page.retired} />}
        </div>
      )}
      {page.problems.map((problem) => (
        <div class="banner suspect" role="note">
          {problem}
        </div>
      ))}
    </>
  );
}

function Successors({ status, by, current, notFound = [] }: NonNullable<PageData["retired"]>) {
  const links = (ids: string[]) =>
    ids.map((id, at) => [at > 0 && " and ", <a href={href("page", id)}>{id}</a>]);
  return (
    <>
      {by.length > 0 && (
        <>
          {status === "superseded" ? "It is superseded by" : "It gave way to"} {links(by)}.
        </>
      )}
      {current.some((id) => !by.includes(id)) && <> What holds today is {links(current)}.</>}
      {notFound.length > 0 && <> It points to {notFound.join(" and ")}, which this wiki does not have.</>}
    </>
  );
}
