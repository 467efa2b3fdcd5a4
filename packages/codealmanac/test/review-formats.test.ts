import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createProject, PAGES, page, scriptedHarness } from "../../../test-support/wiki.js";
import { REVIEW_FORMATS } from "../src/terminal/review/formats.js";
import { remarksOf } from "../src/terminal/review/remarks.js";
import { renderLines } from "../src/terminal/text.js";

const EMPTY = { stale: [], sections: [], uncovered: [], uncoveredPlaces: [] };
const printed = (format, review) =>
  renderLines(REVIEW_FORMATS[format](remarksOf({ ...EMPTY, ...review })), false);
const place = (line, path = "a.ts") => ({ path, repositoryPath: `app/${path}`, line });

function reviewOf(length, text) {
  const many = (make) => Array.from({ length }, (_, at) => make(place(at + 1, `${text}.ts`)));
  const reason = (level) => (at) => ({
    level,
    line: 3,
    message: text,
    subject: text,
    quote: text,
    place: at,
  });
  return {
    stale: [{ path: text, reasons: [...many(reason("suspect")), ...many(reason("broken"))] }],
    sections: many((at) => ({ id: text, heading: text, quote: text, corrections: [text], place: at })),
    uncoveredPlaces: many((at) => at),
    conflicts: many((at) => ({ id: text, quote: text, why: text, ...at })),
  };
}

test("with nothing to say, no format prints anything", () => {
  expect(Object.keys(REVIEW_FORMATS).map((format) => printed(format, {}))).toEqual(["", "", ""]);
});

test("there are ten annotations at most, the gravest first, and the total is said", () => {
  const commands = printed("github", reviewOf(3, "a")).match(/^::.*/gm);
  expect(commands.map((line) => line[2]).join("")).toBe("eeeeeewwwn");
  expect(commands[0]).toMatch(/^::error file=app\/a\.ts,line=1,/);
  expect(commands[9]).toContain("In all: 15 remarks");
});

test("no text of a page, a path or a commit becomes a command, a mention or HTML", () => {
  const review = reviewOf(3, "x\n::stop-commands::y\r\n ::error::z ##[error] @octocat <img src=x> ![a](b)");
  expect(printed("github", review).match(/^\s*::/gm)).toHaveLength(10);
  for (const format of ["text", "markdown"]) expect(printed(format, review)).not.toMatch(/^\s*::|##\[/m);
  expect(printed("markdown", review).replace(/`[^`\n]*`|\\./g, "")).not.toMatch(/[@<[]/);
});

test("a comment stays far below GitHub's limit, and says what it leaves out", () => {
  const comment = printed("markdown", reviewOf(500, "* word ".repeat(1000)));
  expect(comment.length).toBeLessThan(33_000);
  expect(comment).toMatch(/And 99\d more/);
});

test("the command annotates the changed line, and with --judge says what it dropped", async () => {
  const repo = createProject({
    [`${PAGES}/a.md`]: page("A", "`MAX_ATTEMPTS` must be 5.", "files: [src/retry.ts]\n"),
  });
  const review = (...args) => cli(repo.dir, ["review", "--base", "HEAD", ...args]);
  expect(await review()).toMatchObject({ code: 0, stdout: "", stderr: "" });
  expect(await review("--model", "x")).toMatchObject({ code: 2, stderr: expect.stringContaining("--judge") });
  repo.write({ "src/retry.ts": "export const MAX_ATTEMPTS = 9;\n" });
  const conflicts = [1, 7].map((line) => ({
    page: "a",
    quote: "MAX_ATTEMPTS must be 5",
    path: "src/retry.ts",
    line,
    why: "It is 9.",
  }));
  const harness = scriptedHarness(
    `write(".almanac/review-findings.json", '${JSON.stringify({ conflicts })}');`,
  );
  const { code, stdout, stderr } = await review("--judge", "--harness", harness, "--format", "github");
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^::error file=src\/retry.ts,line=1,.*It is 9.*\n::warning file=src\/retry.ts,line=1,/,
  );
  expect(stderr).toContain("Kept 1 finding of the agent's, and dropped 1");
});
