import { useContext } from "preact/hooks";
import type { PageEntry, PageLevel } from "../../src/data.js";
import { count, Heading, Missing } from "../shell/heading.js";
import { Paged } from "../shell/paged.js";
import { Place } from "../shell/place.js";
import { href } from "../shell/route.js";
import { family, subtopics } from "./topics.js";

export function PageList({ pages, stale }: { pages: PageEntry[]; stale: Record<string, PageLevel> }) {
  return (
    <Paged class="cards" items={pages} step={60}>
      {({ id, title, summary, archived, unchecked, retired }) => (
        <a href={href("page", id)}>
          <strong>{title}</strong>
          {Object.hasOwn(stale, id) && <span class={`badge ${stale[id]}`}>{stale[id]}</span>}
          {archived && <span class="badge">archived</span>}
          {retired && <span class="badge">{retired.status}</span>}
          {unchecked && <span class="badge">not yet checked</span>}
          <p>{summary || id}</p>
        </a>
      )}
    </Paged>
  );
}

export function TopicChips({ slugs }: { slugs: string[] }) {
  const { topics } = useContext(Place).site;
  return (
    <div class="chips">
      {slugs.map((slug) => (
        <a href={href("topic", slug)}>{topics.find((topic) => topic.slug === slug)?.title ?? slug}</a>
      ))}
    </div>
  );
}

export function Overview() {
  const { name, pages, topics, stale } = useContext(Place).site;
  const entrances = pages.filter(({ id }) => /^(readme|index|getting-started)$/i.test(id));
  return (
    <>
      <Heading
        above="Overview"
        title={name}
        lead={`${count(pages.length, "page")} in ${count(topics.length, "topic")}`}
      />
      {entrances.length > 0 && (
        <>
          <h2>Start here</h2>
          <PageList pages={entrances} stale={stale} />
        </>
      )}
      <h2>All pages</h2>
      {pages.length === 0 && <p class="empty">This wiki has no pages yet.</p>}
      <PageList pages={pages} stale={stale} />
    </>
  );
}

export function TopicView({ slug }: { slug: string }) {
  const { site } = useContext(Place);
  const topic = site.topics.find((each) => each.slug === slug);
  const slugs = family(site.topics, slug);
  const pages = site.pages.filter(({ topics }) => topics.some((each) => slugs.has(each)));
  if (!topic && pages.length === 0) return <Missing what={`topic “${slug}”`} />;
  return (
    <>
      <Heading above="Topic" title={topic?.title ?? slug} lead={topic?.description} />
      <TopicChips slugs={subtopics(site.topics, slug).map((child) => child.slug)} />
      <h2>
        {count(pages.length, "page")}
        {slugs.size > 1 && ", with subtopics"}
      </h2>
      <PageList pages={pages} stale={site.stale} />
    </>
  );
}

export function PageLinks({ pages }: { pages: { id: string; title: string }[] }) {
  return (
    <Paged class="links" items={pages} step={20}>
      {({ id, title }) => (
        <a href={href("page", id)}>
          {title}
          <RetiredBadge id={id} />
        </a>
      )}
    </Paged>
  );
}

export function RetiredBadge({ id }: { id: string }) {
  const retired = useContext(Place).site.pages.find((page) => page.id === id)?.retired;
  return retired ? <span class="badge">{retired.status}</span> : null;
}
