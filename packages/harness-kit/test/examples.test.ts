import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import createTodoHarness from "../../../examples/harness-todo/index.js";
import { testConformance, withoutProgram } from "./subjects.js";

// The example's own checks run here, on the sources; the install tests run them under node:test.
vi.mock("node:test", () => ({ test }));
describe("the command example", async () => {
  await import("../../../examples/harness-command/conformance.js");
});

describe("the todo example", () => testConformance(withoutProgram(createTodoHarness)));

test("the guide's code is the example's", () => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const blocks = [...read("docs/writing-a-harness.md").matchAll(/^```js\n(.*?)^```$/gms)];
  const files = ["index.js", "conformance.js"].map((name) => read(`examples/harness-command/${name}`));
  expect(blocks.map(([, code]) => code)).toEqual(files);
});
