import { decodeHTMLStrict } from "entities/decode";
import GithubSlugger from "github-slugger";
import { formerAnchorOf, withoutAttributeList } from "../markdown/anchors.js";
import type { IsDefined } from "../markdown/definitions.js";
import { inlineText } from "../markdown/inline-text.js";
import { plainText } from "../markdown/plain-text.js";
import type { Heading } from "../markdown/references.js";
import { definedLabels } from "../markdown/scan.js";
import type { Section } from "./model.js";

const decodeEntity = (reference: string) => decodeHTMLStrict(reference);

/** Divides a page's body at its headings, and gives each the anchor that GitHub gives it. */
export function sectionsOf(body: string, headings: Heading[], bodyLine: number): Section[] {
  const slugger = new GithubSlugger();
  // Few headings hold brackets, so the body is searched for definitions only when one does.
  let labels: IsDefined | undefined;
  const isDefined = (label: string) => {
    labels ??= definedLabels(body);
    return labels(label);
  };
  const asRendered = { asGitHub: true, decodeEntity, isDefined };
  const formerUses = new Map<string, number>();
  const sections = headings.map(({ text, level, line, start, end }, at): Section => {
    const heading = plainText(
      { kind: "heading", text: withoutAttributeList(text) },
      { describeImages: true, decodeEntity },
    );
    const anchor = slugger.slug(inlineText(text, asRendered));
    const next = headings[at + 1]?.start ?? body.length;
    const section = { heading, level, anchor, line: line + bodyLine - 1, start, textStart: end, end: next };

    const isUnderlined = body.slice(start, end).includes("\n");
    const base = formerAnchorOf(isUnderlined ? text.replace(/\s+/g, " ") : text);
    const earlier = formerUses.get(base) ?? 0;
    formerUses.set(base, earlier + 1);
    const formerAnchor = earlier === 0 ? base : `${base}-${earlier}`;
    return formerAnchor === anchor ? section : { ...section, formerAnchor };
  });
  const end = headings[0]?.start ?? body.length;
  if (body.slice(0, end).trim() === "") return sections;
  return [{ heading: "", level: 0, anchor: "", line: bodyLine, start: 0, textStart: 0, end }, ...sections];
}
