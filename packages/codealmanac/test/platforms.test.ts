import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject } from "../../../test-support/wiki.js";
import { LIBSQL_PLATFORMS } from "../../sqlite-index/src/store/libsql.js";

test("the platforms that we name are those for which libsql has a binary", () => {
  const manifest = createRequire(import.meta.url)
    .resolve("libsql")
    .replace(/index\.js$/, "package.json");
  const binaries = Object.keys(JSON.parse(readFileSync(manifest, "utf8")).optionalDependencies);
  const platforms = binaries.map((name) => /\/(\w+-\w+)/.exec(name)[1]);
  expect([...new Set(platforms)].sort()).toEqual(LIBSQL_PLATFORMS);
});

test("on Windows on arm64, a Node without SQLite gets an error that names the way out", async () => {
  const preload = createFolder({
    "windows.cjs": `Object.defineProperty(process, "platform", { value: "win32" });
Object.defineProperty(process, "arch", { value: "arm64" });
const { getBuiltinModule } = process;
process.getBuiltinModule = (name) => (name === "node:sqlite" ? undefined : getBuiltinModule(name));`,
  });
  const env = { NODE_OPTIONS: `--require=${preload.path("windows.cjs")}` };
  const { json } = await cli(createProject().dir, ["list", "--json"], { env });
  expect(json.error).toMatchObject({
    code: "index-failed",
    message: expect.stringContaining("no binary for win32-arm64"),
    hint: expect.stringContaining("Use Node 24"),
  });
});
