import { lstatSync, symlinkSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { quickestLstat } from "../src/read/lstat.js";

afterEach(() => vi.unstubAllGlobals());

function expectSameAsNode(lstat, folder) {
  symlinkSync("absent", folder.path("link"));
  for (const name of [".", "page.md", "link"]) {
    const { mode, size, ino, mtimeMs, ctimeMs } = lstatSync(folder.path(name));
    expect(lstat(folder.path(name))).toMatchObject({ mode, size, ino, mtimeMs, ctimeMs });
  }
  expect(lstat(folder.path("absent"))).toBeUndefined();
}

/** Only Node's documented call gives an object with methods. */
const usesBinding = (lstat, folder) => !("isFile" in lstat(folder.dir));

test("the binding is used on Node 20 alone, and agrees with lstatSync", () => {
  const folder = createFolder({ "page.md": "text" });
  const lstat = quickestLstat(folder.dir);
  expect(usesBinding(lstat, folder)).toBe(process.version.startsWith("v20.") && process.platform !== "win32");
  expectSameAsNode(lstat, folder);
});

const named = (binding) => Object.defineProperty(binding, "name", { value: "binding" });
const refuse = () => {
  throw new Error("refused");
};

test.each([
  ["is gone", undefined],
  ["is deprecated", function deprecated() {}],
  ["is refused", named(() => refuse())],
  ["has no lstat", named(() => ({}))],
  ["finds what is absent", named(() => ({ lstat: () => new Float64Array(18) }))],
  ["has other fields", named(() => ({ lstat: (file) => (file.endsWith(".absent") ? undefined : [1, 2]) }))],
])("lstatSync serves where the binding %s", (_, binding) => {
  const folder = createFolder({ "page.md": "text" });
  vi.stubGlobal("process", { version: "v20.19.0", platform: "linux", binding });
  const lstat = quickestLstat(folder.dir);
  vi.unstubAllGlobals();
  expect(usesBinding(lstat, folder)).toBe(false);
  expectSameAsNode(lstat, folder);
});
