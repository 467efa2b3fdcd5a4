import { expect, test } from "vitest";
import { parsePage } from "../src/index.js";
import { DOT_LAYOUT } from "../src/links/index.js";
import { anchorTest, declaredAnchors, findSection } from "../src/markdown/index.js";

const sections = (body) => parsePage(DOT_LAYOUT, ".almanac/pages/a.md", Buffer.from(body)).sections;

test.each([
  // The heading as written, as shown, GitHub's anchor, and the anchor in 0.1.0.
  ["Q &amp; A", "Q & A", "q--a", "q-amp-a"],
  ["on_&lt;event&gt;()", "on_<event>()", "on_event", "on_lteventgt"],
  ["The _real_ `a_b` **way**", "The real a_b way", "the-real-a_b-way", "the-_real_-a_b-way"],
  ["`&amp;` and `_x_`", "&amp; and _x_", "amp-and-_x_", "amp-and-_x_"],
  ["[See](a(1).md) [this][ref]", "See [this][ref]", "see-this", "seea1md-thisref"],
  ["Press <kbd>Esc</kbd>", "Press Esc", "press-esc", "press-kbdesckbd"],
  ["Vec<T> in __init__.py", "Vec<T> in __init__.py", "vec-in-initpy", "vect-in-__init__py"],
  ["Tool ![build](b.svg)", "Tool build", "tool-", "tool-build"],
  ["Setup { #install }", "Setup", "setup--install-", "setup--install-"],
  ["Cost $a*b*c$", "Cost $a*b*c$", "cost-abc", "cost-abc"],
  ["1. Größe 缓存 🎉", "1. Größe 缓存 🎉", "1-größe-缓存-", "1-größe-缓存-"],
])("the heading %j", (written, heading, anchor, former) => {
  const all = sections(`# Other\n## ${written}\n\n[ref]: x.md`);
  expect(all[1]).toMatchObject({ heading, anchor });
  for (const name of [heading, anchor, former, anchor.replace(/[a-z]/g, (letter) => letter.toUpperCase())])
    expect(findSection(all, name), name).toBe(all[1]);
  expect(findSection(all, "absent")).toBeUndefined();
});

test("a page may declare anchors of its own", () => {
  const body = [
    "## One { #a }\n**term**{: .wide #b }",
    '<a name="c"></a>\n\n## Two {#d}\n<span ID=e>x</span>',
    "<h3>Raw <b>heading</b></h3>\n### Hidden",
  ].join("\n\n");
  const declared = [...declaredAnchors({ body, sections: sections(body) })];
  expect(Object.fromEntries(declared.map(([anchor, { heading }]) => [anchor, heading]))).toEqual({
    ...{ a: "One", b: "One" },
    ...{ c: "Two", d: "Two", e: "Two", "raw-heading": "Two", hidden: "Two" },
  });
});

test("no two headings share an anchor", () => {
  expect(sections("# a\n# a\n# a-1\n# _a_").map(({ anchor }) => anchor)).toEqual([
    "a",
    "a-1",
    "a-1-1",
    "a-2",
  ]);
});

test.each([
  '```toml\nname = "retry"\n```',
  '    <a id="retry">',
  'Write `<a id="retry">` or `{#retry}`.',
  `Its name = "retry", and \`\${#retry}\` or \${#retry} counts.`,
  '<input valid="retry" data-id="retry" title="the id=retry">',
])("%j declares no anchor", (body) => {
  expect([...declaredAnchors({ body, sections: sections(body) })]).toEqual([]);
});

test("a page has its top, its lines and its own blocks", () => {
  const body = "## L3 cache\n\nFive. ^Limit\r\n\nSee [[#^nope]].\n\n```\na ^code\n```\n";
  const has = anchorTest({ body, sections: sections(body) });
  const present = ["top", "L2", "L2-L9", "L2C4-L9C1", "^limit", "L3 cache"];
  expect([...present, "^nope", "^code", "L2-cache", "L1 cache"].filter(has)).toEqual(present);
});
