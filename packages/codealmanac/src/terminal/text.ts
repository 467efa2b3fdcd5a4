const STYLES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39] } as const;

interface Styled {
  text: string;
  style: keyof typeof STYLES;
}

/** Styles are data until the last moment, so that no text from a page or an agent can bring its own. */
export type Line = string | (string | Styled)[];

export const styled = (style: Styled["style"], text: string): Styled => ({ text, style });

// Control characters but tab and newline, and the overrides that reorder text.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, "\ufffd");
}

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export function renderLines(lines: Line[], colour: boolean): string {
  const render = (part: string | Styled) => {
    if (typeof part === "string") return printable(part);
    const [on, off] = STYLES[part.style];
    return colour ? `\x1b[${on}m${printable(part.text)}\x1b[${off}m` : printable(part.text);
  };
  return lines.map((line) => `${[line].flat().map(render).join("")}\n`).join("");
}

/** JSON that is safe on a terminal too: JSON.stringify leaves some control characters raw. */
export function renderJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(UNSAFE, escaped)}\n`;
}

export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
