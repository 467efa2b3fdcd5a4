import { expect, test, vi } from "vitest";
import { createFileReader } from "../src/code/reading.js";
import { stretchesOf } from "../src/code/stretches.js";
import { wordsOf } from "../src/code/terms.js";
import { quoteOf } from "../src/rules/quote.js";

function countsIn(path, text, terms) {
  const inquiry = { terms };
  return createFileReader([inquiry])(path, Buffer.from(text)).answer(inquiry).counts;
}

test("the code's words are counted as a page's are spelled", () => {
  const text = "HTTPServer maxRetries MAX_TRIES utf8Decode parseURLs has x2y bus Bonus __init__ IDs";
  const words = wordsOf(text);
  const expected = Object.fromEntries(
    words.map((word) => [`word:${word}`, words.filter((each) => each === word).length]),
  );
  expect(countsIn("a.ts", text, Object.keys(expected))).toEqual(expected);
});

test("a name is counted whole, with what dashes join, and in a comment or test module only as a mention", () => {
  const text = `run("--dry-run", "\\nsend_all", send_all_now); // old_name
let url = "http://a/in_address";
#[cfg(test)]
mod tests {
    fn in_test() {}
}

fn after_tests() {}
`;
  const names = ["dry-run", "send_all", "old_name", "in_address", "in_test", "after_tests"];
  const terms = names.flatMap((name) => [`name:${name}`, `mention:${name}`]);
  const found = Object.keys(countsIn("a.rs", text, terms));
  expect(terms.filter((term) => !found.includes(term))).toEqual(["name:old_name", "name:in_test"]);
});

test("a reader that has seen other versions of a file answers as a new one does", () => {
  const inquiry = { terms: ["word:alpha", "word:beta", "phrase:let alpha"], keys: ["beta_7", "alpha_7"] };
  const lines = Array.from({ length: 400 }, (_, n) => `let alpha_${n % 50} = ${n * 37};\n`);
  const read = createFileReader([inquiry]);
  for (let edit = 0; edit < 60; edit++) {
    const at = (edit * 97 + 7) % lines.length;
    // The first kind of edit keeps the length, which is most of what tells stretches apart.
    lines[at] = edit % 2 === 0 ? lines[at].replace("alpha", "beta ") : `// ${lines[at]}`;
    const bytes = Buffer.from(lines.join(""));
    expect(read("a.ts", bytes).answer(inquiry)).toEqual(
      createFileReader([inquiry])("a.ts", bytes).answer(inquiry),
    );
  }
  expect(countsIn("a.ts", lines.join(""), ["word:beta"])).toEqual({ "word:beta": 30 });
});

test("a long line full of comments is searched for its end once", () => {
  const text = new String("a(); /*c*/ ".repeat(1000));
  const indexOf = vi.spyOn(text, "indexOf");
  expect(stretchesOf("a.js", text, false)).toHaveLength(1001);
  expect(indexOf.mock.calls.filter(([sought]) => sought === "\n")).toHaveLength(1);
});

test("a long sentence is quoted around the doubt, and cut between words", () => {
  const text = `First. Then ${"something ".repeat(30)}\`MAX_TRIES\` ${"elsewhere ".repeat(30)}ends.`;
  expect(quoteOf({ text }, { signal: "name-gone", what: "MAX_TRIES" })).toMatch(
    /^…(?:something )+`MAX_TRIES`(?: elsewhere)+…$/,
  );
});
