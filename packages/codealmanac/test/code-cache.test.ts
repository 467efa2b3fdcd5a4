import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";

const CODE_CACHE = fileURLToPath(new URL("../bin/code-cache.js", import.meta.url));
const SCRIPT = `
  const vm = require("node:vm");
  const seen = [];
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      seen.push(!options.cachedData ? "compiled" : this.cachedDataRejected ? "rejected" : "cached");
    }
  };
  require(process.argv[1]).runCached(process.argv[2], "search");
  console.log(seen[0] ?? "required");`;

function scene() {
  const folder = createFolder({ "cli.cjs": 'console.log("one");', file: "" });
  const run = (env = { XDG_CACHE_HOME: folder.dir }) =>
    execFileSync(process.execPath, ["-e", SCRIPT, CODE_CACHE, folder.path("cli.cjs")], {
      env,
      encoding: "utf8",
    })
      .trim()
      .split("\n");
  const code = folder.path("codealmanac/code");
  return { folder, run, saved: () => join(code, readdirSync(code)[0], "cli.cjs") };
}

test("compiled code is used again, but not for another source of the same length", () => {
  const { folder, run } = scene();
  expect([run(), run()]).toEqual([
    ["one", "compiled"],
    ["one", "cached"],
  ]);
  folder.write({ "cli.cjs": 'console.log("two");' });
  expect(run()).toEqual(["two", "compiled"]);
});

test("compiled code that V8 rejects is replaced", () => {
  const { folder, run, saved } = scene();
  run();
  writeFileSync(saved(), readFileSync(saved()).fill(0, folder.read("cli.cjs").length));
  expect([run(), run()]).toEqual([
    ["one", "rejected"],
    ["one", "cached"],
  ]);
});

test("compiled code that others may write is not run", () => {
  const { run, saved } = scene();
  run();
  chmodSync(saved(), 0o666);
  expect(run()).toEqual(["one", "compiled"]);
});

test("the command runs with no home, and where the cache cannot be written", () => {
  const { folder, run } = scene();
  expect(run({})).toEqual(["one", "required"]);
  expect(run({ XDG_CACHE_HOME: folder.path("file") })).toEqual(["one", "compiled"]);
});
