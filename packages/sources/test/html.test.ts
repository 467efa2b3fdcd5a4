import { expect, test } from "vitest";
import { convert } from "./documents.js";

const CODE = "```\nif a:\n    b(x | y)\n```";
const POWER = "<msup><mn>2</mn><mi>n</mi></msup>";
const TEX = `<math><semantics>${POWER}<annotation encoding="application/x-tex">2^{n}</annotation></semantics></math>`;
const numbered = (gutter, code) =>
  `<table>${["if a:", "    b(x | y)"].map((text, at) => `<tr><td class="${gutter}" data-line-number="${at}"></td><td class="${code}">${text}</td></tr>`).join("")}</table>`;

test.each([
  ["10<sup>6</sup>, 2<sup>n+1</sup>, x<sub>i</sub>y, H<sub>2</sub>O", "10^6, 2^(n+1), x_(i)y, H_2O"],
  ["the 1<sup>st</sup> Acme<sup>®</sup>", "the 1st Acme®"],
  ['10<sup><a href="#n">2</a></sup>', "10\\[2\\]"],
  ["<del>a</del>, <s>b</s>, <strike>c <b>d</b></strike>", "~~a~~, ~~b~~, ~~c~~ **~~d~~**"],
  ['<span style="TEXT-DECORATION: underline line-through">a</span> b', "~~a~~ b"],
  [
    '<style>.c1{text-decoration:line-through}.c2{vertical-align:super}</style><span class="c1">a</span> 2<span class="c2">8</span>',
    "~~a~~ 2^8",
  ],
  ["<del><p>a</p><ul><li>b</ul></del>", "~~a~~\n\n- ~~b~~"],
  ['<ul><li><input type="checkbox" checked> a<li><input type=CHECKBOX>b</ul>', "- [x] a\n- [ ] b"],
  ["<select><option>a<option selected>b</select>", "b"],
  [`<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow>${POWER}</mfrac></math>`, "((a+1)/(2^n))"],
  [
    `<span class="katex"><span class="katex-mathml">${TEX}</span><span class="katex-html">2n</span></span>`,
    "$2^{n}$",
  ],
  [
    `<mjx-container><svg></svg><mjx-assistive-mml><math>${POWER}</math></mjx-assistive-mml></mjx-container>`,
    "2^n",
  ],
  ['<span class="MathJax">2n</span><script type="math/tex">2^n</script>', "$2^n$"],
  ['<span class="math inline">\\(a_1\\)</span>', "$a_1$"],
  ['<ol start="5"><li>a<li value="9">b<li>c</ol>', "5. a\n9. b\n10. c"],
  ["<ol reversed><li>a<li>b</ol>", "2. a\n1. b"],
  ['<ol type="i" start="4"><li>a</ol>', "- iv. a"],
  ["max_retry_count of List&lt;T&gt;", "max_retry_count of List\\<T>"],
  ["<pre>if a:\r\n    b(x | y)</pre>", CODE],
  ['<pre><span class="linenos">1</span>if a:\n<span class="linenos">2</span>    b(x | y)\n</pre>', CODE],
  ["<pre><div>if a:</div><div>&nbsp;&nbsp;&nbsp; b(x | y)</div></pre>", CODE],
  [
    '<table><tr><td class="linenos"><pre>1\n2</pre><td class="code"><div><pre>if a:\n    b(x | y)\n</pre></div></table>',
    CODE,
  ],
  [
    '<pre><code><table><tr><td class="rouge-gutter gl"><pre>1\n2</pre><td class="rouge-code"><pre>if a:\n    b(x | y)</pre></table></code></pre>',
    CODE,
  ],
  [numbered("blob-num", "blob-code"), CODE],
  [`<pre><code>${numbered("hljs-ln-numbers", "hljs-ln-code")}</code></pre>`, CODE],
  [
    "<table><tr><th>A<th>B<th>C<tr><td rowspan=2>1<td colspan=2>2<tr><td>a|b<td>c<br>d</table>",
    "| A | B | C |\n| --- | --- | --- |\n| 1 | 2 | 2 |\n| 1 | a\\|b | c<br>d |",
  ],
  [
    "<table><caption>T</caption><tr><td>1<td>2<tr><td>3</table>",
    "T\n\n|  |  |\n| --- | --- |\n| 1 | 2 |\n| 3 |  |",
  ],
  [
    "<table><tr><th>A<th>B<tr><td>1<td><table><tr><th>C<tr><td>2</table></table>",
    "Row 1, A:\n\n> 1\n\nRow 1, B:\n\n> | C |\n> | --- |\n> | 2 |",
  ],
  ["10<sup>-3</sup>, &amp;lt; and AT&amp;T<p>1) one", "10^-3, \\&lt; and AT&T\n\n1\\) one"],
  ['<span>key</span><button>Copy</button>a<input value="b">c', "key Copy a b c"],
  [
    '<style>li.done label{text-decoration:line-through}</style><ul><li class="done"><label>a</label><li><label>b</label></ul>',
    "- ~~a~~\n- b",
  ],
  [
    '<table><tr><th>A<th>B<tr><td><i class="fa-solid fa-check"></i><td><svg width="16" class="icon-x"></svg></table>',
    "| A | B |\n| --- | --- |\n| (icon: check) | (icon: x) |",
  ],
  [
    "<table><tfoot><tr><td>Sum</tr></tfoot><thead><tr><th>A</tr></thead><tbody><tr><td>1</tr></tbody></table>",
    "| A |\n| --- |\n| 1 |\n| Sum |",
  ],
  ['<div style="white-space: pre-wrap">a\nb</div>', "a  \nb"],
  ["<textarea>if a:\n    b(x | y)</textarea>", CODE],
  ["<code>if a:<br>&nbsp;&nbsp;&nbsp; b(x | y)</code>", CODE],
  ['<pre><span class="line">if a:</span><span class="line">    b(x | y)</span></pre>', CODE],
  ['<article><header role="banner"><h1>Plan<a href="#p">#</a></h1></header></article>', "# Plan"],
  ['<ul class="related-issues"><li><a href="/1">No retries</a></ul>', "- [No retries](/1)"],
  ['<div><template shadowrootmode="open">a</template><template>b</template></div>', "a"],
  ['<progress value="3" max="10"></progress><select multiple><option>a</select>', "3 of 10"],
  ["<title>Use a*b</title><pre># note</pre>", "# Use a\\*b\n\n```\n# note\n```"],
  ["<title>Policy</title><h1>Abstract</h1><h1>Scope</h1>", "# Policy\n\n# Abstract\n\n# Scope"],
  ["<title>Policy | Acme</title><h1>Policy</h1><h1>Scope</h1>", "# Policy\n\n# Scope"],
  ...[
    ["<mi>a</mi><mo>×</mo><mi>b</mi>", "(a×b)^2"],
    ["<mi>a</mi><mi>b</mi>", "(ab)^2"],
    ["<mo>-</mo><mn>3</mn>", "(-3)^2"],
    ["<mtext>(a)+(b)</mtext>", "((a)+(b))^2"],
    ["<mfenced><mtext>f(a)</mtext></mfenced>", "( f(a) )^2"],
    [POWER, "(2^n)^2"],
    ["<mi>sin</mi>", "sin^2"],
  ].map(([base, text]) => [`<math><msup><mrow>${base}</mrow><mn>2</mn></msup></math>`, text]),
  ["<math><msup><mi>rate</mi><mn>2</mn></msup></math>", "rate^2"],
  ["<pre>x<sub>1</sub> + 2<sup>n+1 </sup>on the 1<sup>st</sup></pre>", "```\nx_1 + 2^(n+1) on the 1st\n```"],
  ["Cl<sup>-</sup>, 10<sup>-.5</sup>, in pkg/__init__.py.", "Cl^-, 10^(-.5), in `pkg/__init__.py`."],
  ...[
    ".task.done",
    "li.done span",
    "@layer a{[data-done] > :is(span, b)",
    "@media screen{li:first-child",
  ].map((selector) => [
    `<style>${selector}{text-decoration:line-through}${selector[0] === "@" ? "}" : ""}</style><ul><li class="task done" data-done><span>a</span><li class="task"><span>b</span></ul>`,
    "- ~~a~~\n- b",
  ]),
  ['<style>@media print{.x{text-decoration:line-through}}</style><p class="x">a</p>', "a"],
  ['<style media="print">.x{text-decoration:line-through}</style><p class="x">a</p>', "a"],
  ['<style>.x:hover,.x::after{text-decoration:line-through}</style><p class="x">a</p>', "a"],
  [
    '<style>.c{vertical-align:sub}</style><span class="c">New</span> t<span class="c">max</span>',
    "New t_(max)",
  ],
  [
    '<body><div role="banner">Deprecated</div><p>a</p><footer>Rejected</footer>',
    "Deprecated\n\na\n\nRejected",
  ],
  ["<body><main>a</main><footer><p>© 2026 Example. All rights reserved.</p></footer>", "a"],
  ['<body><a href="#m">Skip</a><main>a</main><footer><a href="/">Home</a></footer>', "a"],
  ["<title>Acme</title><h1>Policy</h1>", "# Policy"],
  ['<nav>Home</nav><div class="sidebar"><a href="/">Blog</a></div><p>Text</p>', "Text"],
])("%s", async (html, text) => {
  expect(await convert(".html", html)).toEqual({ text, warnings: [] });
});

test("a long page keeps its asides, footnotes and boxes", async () => {
  const prose = `<p>${"Receivers restart slowly, so a delivery is retried. ".repeat(80)}</p>`;
  const page = `<main>${prose}<aside>Never on Fridays.</aside><input type="checkbox" checked>done</main><div class="footnotes">Only in the EU.</div>`;
  expect((await convert(".html", page)).text).toMatch(/Never on Fridays\.\s+\[x\] done\s+Only in the EU\./);
});

test("what a page shows without text is named, to the user and in the text", async () => {
  const lost = "1 picture; 1 embedded object; 1 hidden passage";
  expect(
    await convert(".html", '<img src="a.png" alt="Flow"><iframe src="b"></iframe><p hidden>Old</p>'),
  ).toEqual({
    text: `Flow\n\n(Left out when this document was converted to text: ${lost}.)`,
    warnings: [`left out of a.html: ${lost}`],
  });
});

test.each([
  ["<p>This version is retired.</p><main>Use it.</main>", "text outside the page's main content"],
  ...[
    "<h1>ADR 7</h1>",
    "<div>Old</div>",
    "<aside><ul><li>Old</ul></aside>",
    "<footer>Old</footer>",
    '<div role="banner">Old</div>',
  ].map((html) => [`<body>${html}<main>Use it.</main>`, "text outside the page's main content"]),
  [
    "<style>@media (width < 9em){p{text-decoration:line-through}}</style>a",
    "a style rule that may strike text out",
  ],
  ["<table><tr><td>New<td hidden>Old</table>", "1 hidden passage"],
  ['<span class="katex"><span class="katex-html">2n</span></span>', "1 drawn equation"],
  ['<table><tr><td>SSO<td><svg width="16"></svg></table>', "1 unnamed icon"],
  ['a<p style="visibility: hidden">b</p>', "1 hidden passage"],
  ["<table><tr><td>New<tr hidden><td>Old</table>", "1 hidden passage"],
])("%s warns", async (html, lost) => {
  expect((await convert(".html", html)).warnings).toEqual([`left out of a.html: ${lost}`]);
});

test("a number beside a block of code is kept, unless it numbers the lines", async () => {
  expect((await convert(".html", "<table><tr><td>404<td><pre>gone</pre></table>")).text).toContain(
    "| 404 | `gone` |",
  );
});

test("merged cells that ask for a huge grid are refused", async () => {
  const page = `<table><tr><td colspan=1000 rowspan=0>a${"<tr>".repeat(1100)}</table>`;
  await expect(convert(".html", page)).rejects.toMatchObject({
    code: "input-unreadable",
    hint: "Remove or split its largest tables.",
  });
});

test("a page that is nested too deeply is refused, with no word of a password", async () => {
  await expect(convert(".html", `${"<div>".repeat(20_000)}a`)).rejects.toMatchObject({
    message: expect.stringContaining("nested too deeply"),
    hint: "Save it as text, or save only the part that matters.",
  });
});

test("a hidden cell shifts no value into another column", async () => {
  const { text } = await convert(".html", "<table><tr><th>A<th>B<tr><td>1<td hidden>x<td>2</table>");
  expect(text).toContain("| A | B |\n| --- | --- |\n| 1 | 2 |\n");
});
