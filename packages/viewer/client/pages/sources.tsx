import type { SourceEntry } from "../../src/data.js";

export function Sources({ sources, cited }: { sources: SourceEntry[]; cited: string | null }) {
  if (sources.length === 0) return null;
  return (
    <section aria-label="Sources">
      <h2>Sources</h2>
      <ul class="rows">
        {sources.map(({ id, type, target, title, note, href }, index) => {
          const name = title ?? target ?? id ?? type;
          return (
            <li id={id && `h-source-${id}`} class={cited === `source-${id}` ? "marked" : undefined}>
              <span class="badge">{index + 1}</span>
              <div>
                {href ? (
                  <a href={href} rel="noreferrer">
                    {name}
                  </a>
                ) : (
                  name
                )}
                {title && target && <p>{target}</p>}
                {note && <p>{note}</p>}
              </div>
              <small>{type}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
