// Finding a heading by what someone typed. `pages/sections.ts` makes the anchors; this file loads no slugger,
// so that reading from an index stays quick.
import type { Section } from "../pages/model.js";

/** Brings a typed anchor, or a heading's words, to the form in which anchors are compared. */
export function normalizeAnchor(typed: string): string {
  const lower = typed.normalize("NFC").trim().toLowerCase();
  // The Unicode classes are slow to compile, and most headings do not need them.
  const signs = /[\u0080-\uffff]/.test(lower) ? /[^\p{L}\p{N}\p{M}_ -]/gu : /[^\w -]/g;
  return lower.replace(signs, "").replaceAll(" ", "-");
}

/** The anchor that codealmanac 0.1 gave a heading. Wikis hold links to these, so the rule must never change. */
export function formerAnchorOf(heading: string): string {
  return normalizeAnchor(heading.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1").replace(/`+|\*\*/g, ""));
}

/** A heading's text without the `{#id}`, `{ .class }` or `{: #id key=value }` that may end it. */
export function withoutAttributeList(heading: string): string {
  if (!heading.endsWith("}")) return heading;
  return heading.replace(/(?<!\\)\{:? *[#.][^\s.{}][^{}]*\}$/, "").trimEnd();
}

/** Finds a section by its heading, its anchor or its former anchor, in any case. */
export function findSection(sections: Section[], name: string): Section | undefined {
  const typed = formerAnchorOf(name);
  const headed = sections.filter((section) => section.level > 0);
  return (
    headed.find(({ heading }) => heading === name) ??
    headed.find(({ anchor }) => anchor === name) ??
    headed.find(({ anchor, formerAnchor = anchor }) => formerAnchor === typed) ??
    headed.find(({ anchor }) => normalizeAnchor(anchor) === typed) ??
    headed.find(({ heading }) => normalizeAnchor(heading) === typed)
  );
}
