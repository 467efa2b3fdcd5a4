import type { Document } from "domhandler";
import { outermost, textOf } from "../tree.js";

export interface StyleRule {
  selectors: string[];
  declarations: string;
  /** It is nested in another rule, or in a condition that only a browser can judge, such as the window's width. */
  isConditional: boolean;
}

const ALWAYS_APPLIED =
  /^@(?:layer\b|supports\b(?! not)|media (?:only )?(?:screen|all)?(?:, ?\w+)*$|media \w+, ?screen$)/i;
const NEVER_ON_SCREEN = /^@(?:media (?:only )?(?:print|speech)\b[^,]*$|(?:-\w+-)?keyframes|page|font-face)/i;

interface Block {
  prelude: string;
  declarations: string;
  isConditional: boolean;
  isIgnored: boolean;
}

/** The rules of a page's own style sheets that can apply on a screen. */
export const readStyleRules = (page: Document): StyleRule[] =>
  outermost(page, "style").flatMap((sheet) =>
    rulesIn(
      `@media ${sheet.attribs.media || "all"}{${textOf(sheet).replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, "")}}`,
    ),
  );

function rulesIn(css: string): StyleRule[] {
  const rules: StyleRule[] = [];
  const open: Block[] = [];
  for (const [, text = "", sign] of css.matchAll(/([^{};]*)([{};])/g)) {
    const block = open.at(-1);
    if (sign === "{") open.push(blockOf(text.trim().replace(/\s+/g, " "), block));
    else if (block) block.declarations += `${text};`;
    if (sign !== "}" || !block) continue;
    open.pop();
    const { prelude, declarations, isConditional, isIgnored } = block;
    if (!isIgnored && !prelude.startsWith("@"))
      rules.push({ selectors: selectorsIn(prelude), declarations, isConditional });
  }
  return rules;
}

function blockOf(prelude: string, outer: Block | undefined): Block {
  const isNested = outer !== undefined && !outer.prelude.startsWith("@");
  const hasCondition = prelude.startsWith("@") && !ALWAYS_APPLIED.test(prelude);
  return {
    prelude,
    declarations: "",
    isConditional: outer?.isConditional || isNested || hasCondition,
    isIgnored: outer?.isIgnored || NEVER_ON_SCREEN.test(prelude),
  };
}

/** A comma inside brackets, as in `:is(a, b)`, does not part two selectors. */
const selectorsIn = (prelude: string) =>
  (prelude.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((selector) => selector.trim());
