import type { Page } from "../pages/model.js";
import { findSection } from "./anchors.js";
import { markdownBlocks } from "./blocks.js";
import { declaredAnchors } from "./declared-anchors.js";
import { withoutCode } from "./without-code.js";

/** Every page has its top, and its lines as GitHub names them: `L2`, `L2-L9` or `L2C4-L9C1`. */
const ON_EVERY_PAGE = /^(?:top|L\d+(?:C\d+)?(?:-L\d+(?:C\d+)?)?)$/;
/** Obsidian ends a block with its id, as in `The limit is five. ^limit`. */
const BLOCK_ID = /\^[a-z\d-]+(?=[ \t|]*$)/gim;

/** Gives a function that says whether a link to the page may name an anchor, which comes without its `#`. */
export function anchorTest(page: Pick<Page, "body" | "sections">): (anchor: string) => boolean {
  const { body, sections } = page;
  const named = new Set([...sections.map(({ anchor }) => anchor), ...declaredAnchors(page).keys()]);
  const ids = body.includes("^") ? withoutCode(body, markdownBlocks(body)).match(BLOCK_ID) : undefined;
  const blocks = new Set(ids?.map((id) => id.toLowerCase()));
  return (anchor) => {
    if (named.has(anchor) || ON_EVERY_PAGE.test(anchor)) return true;
    if (anchor.startsWith("^")) return blocks.has(anchor.toLowerCase());
    return findSection(sections, anchor) !== undefined;
  };
}
