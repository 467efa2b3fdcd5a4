import { expect, test } from "vitest";
import { annotationLines } from "../src/terminal/annotations.js";

const some = (length, severity, message = "It changed") =>
  Array.from({ length }, (_, at) => ({
    severity,
    file: "a.md",
    line: at + 1,
    endLine: 20,
    title: "t",
    message,
  }));
const tally = (lines) =>
  ["::error", "::warning", "::notice"].map((start) => lines.filter((line) => line.startsWith(start)).length);

test("ten of each severity are all annotations, with no total", () => {
  const lines = annotationLines([...some(10, "notice"), ...some(10, "error"), ...some(10, "warning")]);
  expect([lines.length, tally(lines)]).toEqual([30, [10, 10, 10]]);
});

test("past GitHub's limit, the rest are plain lines and a notice gives the totals", () => {
  const lines = annotationLines([...some(14, "error"), ...some(1, "warning"), ...some(10, "notice")]);
  expect(tally(lines)).toEqual([10, 1, 10]);
  expect(lines.slice(20)).toEqual([
    ...[11, 12, 13, 14].map((line) => `error at a.md:${line}: It changed`),
    "notice at a.md:10: It changed",
    "::notice title=codealmanac::In all: 14 errors, 1 warning, 10 notices. The log of this step has the 5 that GitHub cannot show.",
  ]);
});

test("a commit's subject stays text in a plain line", () => {
  const lines = annotationLines(some(11, "warning", "Print ##[group]\n::endgroup::"));
  expect(lines[10]).toBe("warning at a.md:11: Print ## [group] ::endgroup::");
});
