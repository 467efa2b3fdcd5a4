import { expect, test } from "vitest";
import { withoutHtmlComments } from "../src/github/html-comments.js";

test.each([
  ["a <!-- x --> b <!-- y --> c", "a  b  c"],
  ["<!--\nx\n\n# y\n```\n-->\nkept `<!-- k -->`", "\nkept `<!-- k -->`"],
  ["text\r\n<!-- x\r\n\r\ny -->\r\nmore", "text\r\n\r\nmore"],
  ["<!-- x --> after <!-- y -->", " after "],
  ["## Why <!-- x -->\n- [x] done <!-- x\n  y -->", "## Why \n- [x] done "],
  ["> <!-- x -->\n> quote", "> \n> quote"],
  ["| a <!-- x --> | b |\n|---|---|", "| a  | b |\n|---|---|"],
  ["<details>\n<!-- x -->\n<summary>Why</summary>", "<details>\n\n<summary>Why</summary>"],
  ["a <!-- `x --> `b`", "a  `b`"],
  ["a <!--> b <!---> c -->", "a  b  c -->"],
  ["a \\\\<!-- x -->", "a \\\\"],
  ["shown\n\n<!-- never closed\n\nso hidden", "shown\n\n"],
])("%j loses its comments", (markdown, visible) => {
  expect(withoutHtmlComments(markdown)).toBe(visible);
});

test.each([
  "Write `<!-- x -->` or ``<!-- ` -->``.",
  "```html\n<!-- x -->\n```",
  "~~~\n<!-- x\n~~~\n\ntext -->",
  "- item\n\n  ```\n  <!-- x -->\n  ```",
  "text\n\n    <!-- x -->",
  "\\<!-- x -->",
  "It opens with <!-- and\n\nit closes with -->.",
])("%j has none", (markdown) => {
  expect(withoutHtmlComments(markdown)).toBe(markdown);
});
