export interface ContextSection {
  /** The page's id. */
  id: string;
  /** Empty for the text before a page's first heading. */
  heading: string;
  text: string;
  /** The code has changed in a way that bears on the page. */
  stale: boolean;
  /** The gravest reason, if it is stale. */
  staleReason?: string;
  /** What the team says is true, which outranks the text. Given with a page's first section. */
  corrections: string[];
}

export interface Context {
  sections: ContextSection[];
  /** Why there are none. */
  note?: string;
}

export function sectionText({ id, heading, text, staleReason, corrections }: ContextSection): string {
  const head = `## ${id}${heading ? ` > ${heading}` : ""}${staleReason ? ` (stale: ${staleReason})` : ""}`;
  return `${[head, ...corrections.map((each) => `Correction: ${each}`), text].join("\n")}\n\n`;
}

/** As an agent is given it. This is what the budget counts. */
export const contextText = ({ sections }: Context) => sections.map(sectionText).join("").trimEnd();

/** An estimate: four ASCII characters, or one of any other, to a token. */
export function tokensIn(text: string): number {
  const ascii = text.replace(/[\u0080-\uffff]/g, "").length;
  return Math.ceil(ascii / 4) + text.length - ascii;
}
