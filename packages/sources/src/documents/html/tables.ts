import type { Element } from "domhandler";
import { DocumentRefusal } from "../failures.js";
import { childElements, outermost, tag, textOf } from "../tree.js";

/** A few bytes of `colspan` and `rowspan` can ask for a grid of any size. */
const MAX_ADDED_CELLS = 1_000_000;
const MAX_REPEATED_CHARACTERS = 300;

const isCell = ({ name }: Element) => name === "td" || name === "th";

const groupOf = ({ parent }: Element) => (parent && "name" in parent ? parent.name : "");
const rankOf = (row: Element) => Number(groupOf(row) === "tfoot") - Number(groupOf(row) === "thead");

/** The rows as they are shown: the header first and the footer last, wherever they are written. */
export const rowsOf = (table: Element): Element[] =>
  outermost(table, "tr").toSorted((a, b) => rankOf(a) - rankOf(b));
export const cellsOf = (row: Element): Element[] => outermost(row, isCell);

export interface TableContext {
  /** The simplified content of a cell or a caption. */
  simplifyCell(cell: Element): string;
  /** The cells of a row that are shown. */
  shownCellsOf(row: Element): Element[];
  /** How many cells the tables of this page have gained so far. */
  added: { cells: number };
}

/** Writes a table in which every row has every column. A merged cell's value stands in each place that it covers. */
export function simplifyTable(table: Element, rows: Element[], context: TableContext): string {
  const caption = childElements(table)
    .filter(({ name }) => name === "caption")
    .map((one) => tag("p", context.simplifyCell(one)))
    .join("");
  // Markup without rows is not a table to a browser either, but its text is shown.
  if (rows.length === 0) return tag("div", context.simplifyCell(table));
  const grid = gridOf(rows, context);
  const header = rows[0] && isHeader(rows[0]) ? grid.shift() : undefined;
  const hasBlocks = grid.some((row) => row.some((cell) => /<table|<pre[^>]*><code>[^<\n]*\n/.test(cell)));
  const isOneLine = grid.length === 1 || grid[0]?.length === 1;
  const isLayout =
    table.attribs.role === "presentation" ||
    (isOneLine && (hasBlocks || grid.flat().some((cell) => /<h[1-6]>/.test(cell))));
  if (isLayout && !header)
    return (
      caption +
      grid
        .flat()
        .map((cell) => tag("div", cell))
        .join("")
    );
  if (hasBlocks) return caption + grid.map((row, at) => labelledRow(row, at, header)).join("");
  const line = (cells: string[], name: string) => tag("tr", cells.map((cell) => tag(name, cell)).join(""));
  // Markdown requires a header. An empty one keeps a first row of data from being read as the names of the columns.
  const head = line(header ?? grid[0]?.map(() => "") ?? [], "th");
  return caption + tag("table", head + grid.map((row) => line(row, "td")).join(""));
}

function isHeader(row: Element): boolean {
  if (groupOf(row) === "thead") return true;
  const filled = cellsOf(row).filter((cell) => textOf(cell).trim() !== "");
  const isBold = (cell: Element) =>
    outermost(cell, ({ name }) => name === "b" || name === "strong")
      .map(textOf)
      .join("")
      .trim() === textOf(cell).trim();
  const isNamed = (cell: Element) => cell.name === "th" || isBold(cell);
  return (
    filled.length > 0 &&
    (filled.every(isNamed) || (filled.length > 1 && filled.slice(1).every(({ name }) => name === "th")))
  );
}

function gridOf(rows: Element[], { simplifyCell, shownCellsOf, added }: TableContext): string[][] {
  const grid = rows.map((): string[] => []);
  const add = (count: number) => {
    added.cells += count;
    if (added.cells > MAX_ADDED_CELLS)
      throw new DocumentRefusal(
        `its merged and missing cells fill over ${MAX_ADDED_CELLS} places`,
        "Remove or split its largest tables.",
      );
  };
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of shownCellsOf(row)) {
      while (grid[top]?.[left] !== undefined) left++;
      const width = Math.min(Math.max(Number.parseInt(cell.attribs.colspan ?? "", 10) || 1, 1), 1000);
      const height =
        cell.attribs.rowspan === "0"
          ? rows.length
          : Math.max(Number.parseInt(cell.attribs.rowspan ?? "", 10) || 1, 1);
      const content = simplifyCell(cell);
      const isRepeated = content.length <= MAX_REPEATED_CHARACTERS;
      // A cell ends with its group of rows, whatever its `rowspan` says.
      for (let down = 0; down < height && rows[top + down]?.parent === row.parent; down++) {
        add(down === 0 ? width - 1 : width);
        const line = grid[top + down] ?? [];
        for (let across = 0; across < width; across++) {
          line[left + across] =
            isRepeated || down + across === 0 ? content : down > 0 ? "(as above)" : "(as on the left)";
        }
      }
      left += width;
    }
  });
  const columns = grid.reduce((most, row) => Math.max(most, row.length), 0);
  return grid
    .filter((row) => row.length > 0)
    .map((row) => {
      add(columns - row.length);
      return Array.from({ length: columns }, (_, at) => row[at] ?? "");
    });
}

/** A Markdown cell holds one line, so a row with a table or a code block in it is written cell by cell. */
function labelledRow(row: string[], index: number, header: string[] | undefined): string {
  const cells = row.map((cell, at) => {
    const name = header?.[at]?.replace(/<\/?(?:p|div|b|strong)>/g, " ").trim() ?? "";
    const label = name !== "" && name.length <= MAX_REPEATED_CHARACTERS ? name : `column ${at + 1}`;
    return tag("p", `Row ${index + 1}, ${label}:`) + tag("blockquote", cell);
  });
  return cells.join("");
}
