import { HtmlRenderer, Parser } from "commonmark";
import { expect, test } from "vitest";
import { commentCode, commentText } from "../src/terminal/comment-text.js";

const html = (markdown) => new HtmlRenderer().render(new Parser().parse(markdown)).trim();

test.each([
  "Thanks @octocat and @org/team, see #12, GH-3 and owner/repo#4",
  "![a](https://example.com/a.png) [b](//example.com) www.example.com",
  "<img src=x> <!-- hidden --> &commat;octocat &#64;octocat",
  "`a`@octocat`b` ``` @octocat ` `` \\`@octocat\\`",
  "one\n\n# two\n```\n@octocat",
  "1. item",
  "- item",
  "---",
  "> **bold** _it_ ~~gone~~",
  "##[error]x",
])("%j stays text", (text) => {
  for (const markdown of [commentText(text), commentCode(text)]) {
    expect(markdown).not.toMatch(/\n|##\[/);
    expect(html(markdown).replace(/<code>[^<]*<\/code>/g, "")).toMatch(/^<p>[^<@#]*<\/p>$/);
    expect(html(markdown).replace(/<code>[^<]*<\/code>/g, "")).not.toMatch(/:\/\/|www\.|GH-3/);
  }
});

test("plain sentences and their code spans read as they were written", () => {
  const text = "Call `retry(a, b)` twice, then stop (see above).";
  expect(commentText(text)).toBe(text);
  expect(commentText("/close")).toBe("\\/close");
});
