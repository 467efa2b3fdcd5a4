// MARKDOWN_CASES texts are made, with seeds that count up from MARKDOWN_SEED. They leave out what we read differently
// on purpose, which scan.test.ts covers: wiki syntax, tables, formulae, `<code>`, and text beside a comment.
import { expect, test } from "vitest";
import { createChance } from "../../../test-support/chance.js";
import { ours, theirs } from "./commonmark.js";

const FIRST = Number(process.env.MARKDOWN_SEED ?? 1);
const CASES = Number(process.env.MARKDOWN_CASES ?? 3000);

// Each `%` becomes a name of its own.
const PREFIXES = [
  "> ",
  ">",
  "- ",
  "* ",
  "+ ",
  "1. ",
  "2) ",
  "10. ",
  " ",
  "  ",
  "   ",
  "    ",
  "\t",
  "-\t",
  "-     ",
];
const LINES = [
  ...[
    "",
    "",
    "",
    "",
    "---",
    "===",
    "* * *",
    "_ _ _",
    "-",
    "1.",
    "```",
    "````",
    "~~~",
    "``` js",
    "#",
    "## ##",
  ],
  ...[
    "<div>",
    "</div>",
    "<details open>",
    "<pre>",
    "x </pre>",
    "<span>",
    "<br/>",
    "<?php",
    "x ?>",
    "<!DOCTYPE x>",
  ],
  ...[
    "[r]: %.md",
    "[R s]: <% a.md> 'T'",
    '[r]: %.md "T" x',
    "[q]:",
    "%.md",
    "<%.md>",
    '"T"',
    "(T)",
    "[ ]: %.md",
  ],
  ...["[a\\]b]: %.md", "[@me]: %.md", "[r]: <>", "[q]: %(1).md (T)", "[R", "s]: %.md", "<!-- [a](%.md) -->"],
];
const STARTS = ["", "", "", "# ", "## ", "###### ", "####### ", "#"];
const WORDS = [
  ...[
    "a",
    "word",
    "É",
    "1",
    ".",
    "!",
    "(",
    ")",
    "<",
    ">",
    '"',
    "'",
    "\\",
    "\\]",
    "\\_",
    "\\`",
    "\\<",
    "$5 ",
    " #",
  ],
  ...[
    " ",
    " ",
    " ",
    "*",
    "**",
    "_",
    "__",
    "`",
    "``",
    "[",
    "[",
    "![",
    "]",
    "]",
    "](",
    "&amp;",
    "&#95;",
    "&nope;",
  ],
  ...[
    "[a](%.md)",
    "![a](%.png)",
    "](%.md)",
    "](<% a.md>)",
    '](%.md "T")',
    "](%(1).md 'a)')",
    "](<%.md)",
    "%.md)",
  ],
  ...[
    "](%\\).md)",
    "](%.md x)",
    "]( %.md )",
    "[r]",
    "[r][]",
    "[a][r S]",
    "][q]",
    "[no]",
    "[a][@me]",
    "`code`",
  ],
  ...[
    "<b>",
    "</b>",
    '<img alt="[a](%.md)">',
    '<a href="',
    '">',
    "<https://x.test/[a](%.md)>",
    "a<!-- [a](%.md) -->",
  ],
];

function textFor(seed) {
  const { below, pick, odds, word } = createChance(seed);
  const some = (items, most) => Array.from({ length: below(most + 1) }, () => pick(items)).join("");
  let prefix = "";
  const lines = Array.from({ length: 1 + below(7) }, () => {
    // A line often stays in the containers of the one before.
    prefix = odds(0.4) ? prefix.replace(/[^>\t]/g, " ") : some(PREFIXES, 2);
    const line = prefix + (odds(0.5) ? pick(LINES) : pick(STARTS) + some(WORDS, 8));
    // The library takes no definition that a tab follows, though the specification does.
    return line.trimEnd() || line;
  });
  const text = lines.join(odds(0.1) ? "\r\n" : "\n").replaceAll("%", word);
  const withoutFormulae = text.replace(/\\+(?=\(|\[.*\\\])/gs, "");
  return withoutFormulae.replace(/\[(?=\[)/g, "[x");
}

test(`links and headings are CommonMark's in ${CASES} texts`, { timeout: 30_000 + CASES * 10 }, () => {
  const found = { targets: 0, headings: 0 };
  for (let seed = FIRST; seed < FIRST + CASES; seed++) {
    const text = textFor(seed);
    const expected = theirs(text);
    expect(ours(text), `seed ${seed}: ${JSON.stringify(text)}`).toEqual(expected);
    found.targets += expected.targets.length;
    found.headings += expected.headings.length;
  }
  expect(Math.min(found.targets, found.headings)).toBeGreaterThanOrEqual(Math.floor(CASES / 10));
});
