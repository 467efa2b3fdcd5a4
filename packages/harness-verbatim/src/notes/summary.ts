import {
  blockGroups,
  isMetadata,
  isMetadataHeading,
  type MarkdownBlock,
} from "@codealmanac/wiki-format/markdown";
import { oneLine } from "./describe.js";

const CONTEXT_HEADING = /^(?:\d+\. )?(?:context|problem statement)\b/i;
/** A table of contents, a formula, a comment in Obsidian, a kramdown attribute, an include of MkDocs, or only tags. */
const NOT_PROSE = /^(?:\[{1,2}_?toc_?\]|\$\$|%%|\{:|--8<--|::: [\w.-]+\n|(?:#[^\s#]+(?: |$))+$)/i;
const EMBED = /!\[\[[^[\]]*\]\]/g;
/** Anything shorter is more often a title or a label than a sentence. */
const SHORTEST = 20;

interface SummaryCandidate {
  text: string;
  /** The heading that it stands under. */
  heading: string;
}

/** The start of the first paragraph that says something: not a status, a date, an "Amends" line, a badge or a table. */
export function firstSentences(markdown: string, limit = 200): string {
  const paragraphs = paragraphsOf(markdown.slice(0, 20_000));
  const prose = paragraphs.filter(({ text }) => !isMetadata(text));
  const [main, aside] = [false, true].map((isAside) =>
    prose.filter(({ heading }) => isMetadataHeading(heading) === isAside),
  );
  const says = ({ text, heading }: SummaryCandidate) =>
    text.length >= SHORTEST || CONTEXT_HEADING.test(heading);
  const chosen = main?.find(says) ?? main?.[0] ?? aside?.find(says) ?? paragraphs[0];
  const characters = [...(chosen?.text ?? "")];
  if (characters.length <= limit) return characters.join("");
  const start = characters.slice(0, limit).join("");
  return /^.{40,}(?:[.!?](?= )|[。！？])/u.exec(start)?.[0] ?? `${start.replace(/ \S{0,30}$/, "")}…`;
}

/** A list counts as one paragraph. */
function paragraphsOf(markdown: string): SummaryCandidate[] {
  const paragraphs: SummaryCandidate[] = [];
  let heading = "";
  for (const { blocks } of blockGroups(markdown)) {
    let open: SummaryCandidate | undefined;
    for (const block of blocks) {
      if (block.kind === "heading") [heading, open] = [oneLine(block), undefined];
      const text = proseOf(block);
      if (!text) continue;
      if (open) open.text += ` ${text}`;
      else {
        open = { text, heading };
        paragraphs.push(open);
      }
    }
  }
  return paragraphs;
}

function proseOf({ kind, text }: MarkdownBlock): string {
  if ((kind !== "paragraph" && kind !== "list-item") || NOT_PROSE.test(text)) return "";
  // A callout opens with its type, and a paragraph that others link to ends with its id.
  return oneLine({ kind, text: text.replace(EMBED, "").replace(/^\[!\w+\][+-]?| \^[a-z\d-]+$/gi, "") });
}
