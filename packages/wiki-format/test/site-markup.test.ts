import { expect, test } from "vitest";
import { readableBody } from "../src/markdown/index.js";

const lengths = (text) => text.split("\n").map((line) => line.length);

test.each([
  ["mdx", 'import A from "a";\nimport {\n  B,\n} from "b";\n\nText', "Text"],
  ["mdx", "export const A = () => {\n  one();\n\n  return 2;\n};\n\nText", "Text"],
  ["mdx", "export const A = (\n\nText", "Text"],
  ["mdx", "We\nimport data.", "We\nimport data."],
  ["mdx", '```js\nimport A from "a";\n<A />\n:::\n```', '```js\nimport A from "a";\n<A />\n:::\n```'],
  ["mdx", "Use `<A>` or <B c={d > 1} e='>'>this</B>{/* no */}.", "Use `<A>` or this."],
  ["mdx", "<A>\n\n    ```\n    <B />\n    ```\n\n</A>", "```\n<B />\n```"],
  ["mdx", "- a\n  - b\n\n    ```\n    c\n    ```", "- a\n  - b\n\n    ```\n    c\n    ```"],
  ["mdx", '<div style={{ a: 1 }}>Text <a id="b">', 'Text <a id="b">'],
  ["mdx", ":::tip\nA\n:::\n\n::::note[Mind]\nB\n::::\n\n:::info Also", "Tip\nA\n\n\nMind\nB\n\n\nAlso"],
  ["mdx", '<TabItem value="a" label="On Linux">\nText\n</TabItem>', "On Linux\nText"],
  ["mdx", '```mdx-code-block\nimport A from "a";\n\n<A>\n```\nText\n```mdx-code-block\n</A>\n```', "Text"],
  ["mdx", "````md\n```mdx-code-block\n<A>\n```\n````", "````md\n```mdx-code-block\n<A>\n```\n````"],
  ["mdx", "a <B never closed", "a <B never closed"],
  ["mkdocs", '!!! note\n    A\n\n???+ tip "Mind"\n\n    === "B"', "-   Note\n    A\n\n-   Mind\n\n    -   B"],
  ["mkdocs", '--8<-- "a.md"\n\n::: a.b\n\n```\n!!! note\n```', "```\n!!! note\n```"],
  ["mkdocs", "Title\n===\n", "Title\n==="],
])("%s: %j", (markup, written, expected) => {
  for (const body of [written, written.replaceAll("\n", "\r\n")]) {
    const readable = readableBody({ body, markup });
    expect(readable.replace(/[ \r]+$/gm, "").trim()).toBe(expected);
    expect(lengths(readable)).toEqual(lengths(body));
  }
});

test.each(["<A ", "{/* ", "<a b={", "import (\n\n", "!!! a ", "::: a[", " "])("much of %j ends", (unit) => {
  const body = `<A />\n${unit.repeat(20_000)}`;
  for (const markup of ["mdx", "mkdocs"]) expect(readableBody({ body, markup })).toHaveLength(body.length);
});
