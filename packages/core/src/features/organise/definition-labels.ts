// Foam writes `[name]: name.md` for each `[[name]]`, and only that definition makes it a link on the published site.
// So when the name changes, the definition's label has to change with it.

import type { Reference } from "@codealmanac/wiki-format/markdown";

/** A reference, with the target that it is to get. */
type Repointed = Reference & { text: string };

const LABEL_BEFORE_TARGET = /^([ \t]*\[)([^[\]|]+)(?:\|[^[\]]*)?\]:[ \t]*<?$/;

/** `links`, and the changes to labels that they need. A name stays if an ordinary link uses its definition too. */
export function withDefinitionLabels(body: string, links: Repointed[]): Repointed[] {
  const renamed = links.filter(({ kind, target, text }) => kind === "wikilink" && text !== target);
  if (renamed.length === 0) return links;
  const kept = new Set<Repointed>();
  const labels = links.flatMap((link) => {
    const lineStart = body.lastIndexOf("\n", link.start) + 1;
    const [, opening = "", label] = LABEL_BEFORE_TARGET.exec(body.slice(lineStart, link.start)) ?? [];
    const users = renamed.filter(({ target }) => target.toLowerCase() === label?.toLowerCase());
    if (!label || !users[0]) return [];
    if (hasOrdinaryUse(body, label)) {
      for (const user of users) kept.add(user);
      return [];
    }
    const start = lineStart + opening.length;
    return { ...link, start, end: start + label.length, text: users[0].text };
  });
  return [...links.filter((link) => !kept.has(link)), ...labels].sort((a, b) => a.start - b.start);
}

const hasOrdinaryUse = (body: string, label: string) =>
  [...body.matchAll(/(?<!\[)\[([^[\]]+)\](?![:(]|\[[^\]])/g)].some(
    ([, used]) => used?.toLowerCase() === label.toLowerCase(),
  );
