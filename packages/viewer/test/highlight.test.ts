import { expect, test } from "vitest";
import { highlight } from "../src/render/highlight.js";

test.each(["a", "\n"])("code with a very long run of %j stays plain", (unit) => {
  const code = (length) => `return ${unit.repeat(length)};`;
  expect(highlight(code(100), "ts")).toContain("<span");
  expect(highlight(code(150_000), "ts")).toBe(code(150_000));
});
