import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import {
  checkout,
  freshClone,
  ingestAndFind,
  installTimeout,
  note,
  run,
  sampleProject,
} from "./installs/user.js";

vi.setConfig({ testTimeout: installTimeout, hookTimeout: installTimeout });

const read = (...path) => readFileSync(join(checkout, ...path), "utf8");
const published = readdirSync(join(checkout, "packages"))
  .filter((folder) => !folder.startsWith("."))
  .map((folder) => JSON.parse(read("packages", folder, "package.json")))
  .filter((manifest) => !manifest.private)
  .map((manifest) => manifest.name);

// The embedding example is the project that installs every tarball.
const consumer = createFolder();
const bin = consumer.path("node_modules/.bin/codealmanac");
let tarballs = [];

function typeErrors(dir) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const types = ["--types", "node", "--typeRoots", join(checkout, "node_modules/@types")];
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", ...types];
  return run(dir, "node", tsc, ...flags, "typed.mts");
}

beforeAll(async () => {
  const clone = freshClone();
  await run(clone.path("examples"), "npm", "run", "pack", "--", "my tarballs");
  const folder = clone.path("examples/my tarballs");
  tarballs = readdirSync(folder).map((name) => join(folder, name));
  cpSync(join(checkout, "examples/embed-core"), consumer.dir, { recursive: true });
  await run(consumer.dir, "npm", "install", "--ignore-scripts", ...tarballs);
});

test("there is a tarball for each published package, with the licence", () => {
  expect(tarballs).toHaveLength(published.length);
  for (const name of published) expect(consumer.read(`node_modules/${name}/LICENSE`)).toBe(read("LICENSE"));
});

test("ingest runs from all the tarballs together", async () => {
  expect(await ingestAndFind(bin)).toContain("idempotency key");
});

test("ingest runs from the CLI's tarball alone, whose types need no other package", async () => {
  const prefix = createFolder();
  const tarball = tarballs.find((path) => /codealmanac-\d[^/]*$/.test(path));
  await run(prefix.dir, "npm", "install", "-g", "--ignore-scripts", "--prefix", prefix.dir, tarball);
  expect(await ingestAndFind(prefix.path("bin/codealmanac"))).toContain("idempotency key");
  prefix.write({ "lib/typed.mts": 'export { createApp, type RunIngestRequest } from "codealmanac";' });
  expect(await typeErrors(prefix.path("lib"))).toBe("");
});

test("the CLI's types declare only the values that it exports, and every type of core", async () => {
  const exportsOf = (name) => {
    const [, list] = consumer.read(`node_modules/${name}/dist/index.d.ts`).match(/^export \{ (.*) \};$/m);
    const entries = list.split(", ").map((entry) => ({ name: entry.split(" ").at(-1), entry }));
    const named = (isType) =>
      entries.filter(({ entry }) => entry.startsWith("type ") === isType).map((each) => each.name);
    return { types: named(true), values: named(false) };
  };
  const script = 'console.log(Object.keys(await import("codealmanac")).join(" "))';
  const exported = await run(consumer.dir, "node", "--input-type=module", "-e", script);
  const { types, values } = exportsOf("codealmanac");
  expect(values.sort()).toEqual(exported.trim().split(" "));
  expect(types).toEqual(expect.arrayContaining(exportsOf("@codealmanac/core").types));
});

test("the example harness loads by its package name, and by path", async () => {
  const example = join(checkout, "examples/harness-todo");
  const project = sampleProject({ "package.json": "{}" });
  await run(project.dir, "npm", "install", "--save-dev", "--install-links", example);
  for (const options of [
    { project, harness: "codealmanac-harness-todo" },
    { harness: join(example, "index.js") },
  ]) {
    const page = await ingestAndFind(bin, options);
    expect(page).toContain("- honour the gateway's Retry-After header.");
    expect(page).not.toContain("idempotency key");
  }
});

test("the command example passes its conformance checks under node:test", async () => {
  // Below the consumer, so that the example finds the kit.
  const dir = consumer.path("harness-command");
  cpSync(join(checkout, "examples/harness-command"), dir, { recursive: true });
  const report = await run(dir, "node", "--test", "--test-reporter=tap", "conformance.js");
  expect(report).toMatch(/^# pass 7\n# fail 0$/m);
});

test("the example tool embeds core", async () => {
  const output = await run(sampleProject().dir, "node", consumer.path("index.js"), "idempotency", note);
  expect(output).toMatch(/^added \.almanac\/pages\/.+\.md$/m);
  expect(output).toMatch(/^found .+: Retry policy for charges$/m);
});

test("the example workflow runs on the pipeline", async () => {
  const dir = consumer.path("own-workflow");
  cpSync(join(checkout, "examples/own-workflow"), dir, { recursive: true });
  const harness = join(checkout, "examples/harness-todo/index.js");
  const output = await run(sampleProject().dir, "node", join(dir, "index.js"), "--harness", harness, note);
  expect(output).toMatch(/^added \.almanac\/pages\/.+\.md$/m);
});

test("the examples of the library guide run", () => runExamples("library", read("docs/library.md")));

test("a TypeScript consumer type-checks against the packed types", async () => {
  consumer.write({
    "typed.mts": `
      import { createCore, type HarnessAdapter } from "@codealmanac/core";
      import { createGitRepository } from "@codealmanac/git-repository";
      import { createVerbatimHarness } from "@codealmanac/harness-verbatim";
      import { createSqliteIndex } from "@codealmanac/sqlite-index";
      import { createApp, HarnessKind, type RunIngestRequest } from "codealmanac";
      ${published.map((name, index) => `export * as package${index} from "${name}";`).join("\n")}

      const harnessAdapters: HarnessAdapter[] = [createVerbatimHarness()];
      const core = createCore({ repository: createGitRepository(), index: createSqliteIndex(), harnessAdapters });
      const app = createApp({ harnessAdapters });
      const request: RunIngestRequest = { cwd: ".", inputs: ["note.md"], harness: HarnessKind.CLAUDE };
      export const id: string = (await core.workflows.ingest.run(request)).id;
      // @ts-expect-error: this passes only if the types have decayed to any
      await core.workflows.ingest.run({ cwd: ".", inputs: 1 });
      // @ts-expect-error: likewise
      export const status: number = (await app.workflows.ingest.run(request)).status;
    `,
  });
  expect(await typeErrors(consumer.dir)).toBe("");
});

test("the examples of the project's README run", () => runExamples("top", read("README.md")));

test.each(published)("the examples in the README of %s run", (name) =>
  runExamples(name, consumer.read(`node_modules/${name}/README.md`)),
);

async function runExamples(name, markdown) {
  const blocks = [...markdown.matchAll(/^```js\n(.*?)^```$/gms)];
  expect(blocks).not.toEqual([]);
  for (const [index, [, code]] of blocks.entries()) {
    // Below the consumer, so that the example finds the packages.
    const files = {
      "example.mjs": code,
      "note.md": read("examples/demo", note),
      ".almanac/pages/gateway.md": "# Gateway\n\nWe retry.\n",
    };
    await run(sampleProject(files, consumer.path("readme", name, `${index}`)).dir, "node", "example.mjs");
  }
}
